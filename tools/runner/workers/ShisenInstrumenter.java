import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;

/**
 * Puts a call of ShisenDebug.hit before each statement of a source, on the same line, and prints
 * "variable LINE NAME KEY" for each static field. Each tree is scanned with its parent.
 */
final class ShisenInstrumenter extends TreeScanner<Void, Tree> {
  private static final Set<Tree.Kind> LOOPS = EnumSet.of(Tree.Kind.FOR_LOOP,
      Tree.Kind.ENHANCED_FOR_LOOP, Tree.Kind.WHILE_LOOP, Tree.Kind.DO_WHILE_LOOP);

  private final StringBuilder text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final Map<Integer, String> insertions = new HashMap<>();
  private String owner;

  private ShisenInstrumenter(String source, CompilationUnitTree unit, SourcePositions positions) {
    text = new StringBuilder(source);
    this.unit = unit;
    this.positions = positions;
    owner = unit.getPackageName() == null ? "" : ShisenBuilder.nameOf(unit.getPackageName()) + ".";
  }

  static String instrumented(String source, CompilationUnitTree unit, SourcePositions positions) {
    ShisenInstrumenter copy = new ShisenInstrumenter(source, unit, positions);
    copy.scan(unit, null);
    for (int at = copy.text.length(); at >= 0; at--) {
      copy.text.insert(at, copy.insertions.getOrDefault(at, ""));
    }
    return copy.text.toString();
  }

  private int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }

  private long line(Tree tree) {
    return unit.getLineMap().getLineNumber(start(tree));
  }

  private void insert(int at, String code) {
    insertions.merge(at, code, String::concat);
  }

  private String hit(Tree tree) {
    return "shisen.ShisenDebug.hit(" + line(tree) + ");";
  }

  @Override
  public Void scan(Tree tree, Tree above) {
    boolean isStatement = tree instanceof StatementTree && !(tree instanceof ClassTree);
    boolean inLoop = isStatement && LOOPS.contains(above.getKind()) && isBody(tree, above);
    boolean needsBraces = inLoop || (isStatement && above instanceof IfTree);
    boolean inList = above instanceof BlockTree
        || (above instanceof CaseTree && ((CaseTree) above).getStatements() != null);
    if (needsBraces) {
      insert(start(tree), "{" + (inLoop ? hit(above) : ""));
    }
    if (isStatement && (needsBraces || inList) && !(tree instanceof BlockTree) && mayFollowCall(tree)) {
      insert(start(tree), hit(tree));
    }
    super.scan(tree, tree);
    if (needsBraces) {
      insert(end(tree), "}");
    }
    return null;
  }

  /** The other statements of a loop stand in its parentheses, and so end before it does. */
  private boolean isBody(Tree statement, Tree loop) {
    return loop.getKind() == Tree.Kind.DO_WHILE_LOOP || end(statement) == end(loop);
  }

  /** Nothing may come before this() or super(). */
  private boolean mayFollowCall(Tree statement) {
    return !text.substring(start(statement), end(statement)).matches("(?s)(this|super)\\s*\\(.*");
  }

  @Override
  public Void visitClass(ClassTree type, Tree unused) {
    String outer = owner;
    owner += type.getSimpleName();
    for (Tree member : type.getMembers()) {
      if (member instanceof VariableTree) {
        noteField((VariableTree) member);
      }
    }
    owner += "$";
    super.visitClass(type, type);
    owner = outer;
    return null;
  }

  /** A final reference to something that changes must become assignable, to be reset. */
  private void noteField(VariableTree field) {
    Set<Modifier> flags = field.getModifiers().getFlags();
    String type = String.valueOf(field.getType());
    boolean isConstant = flags.contains(Modifier.FINAL) && type.matches("[a-z]+|String");
    if (!flags.contains(Modifier.STATIC) || isConstant || end(field.getModifiers()) < 0) {
      return;
    }
    int word = text.indexOf("final", start(field.getModifiers()));
    if (word >= 0 && word < end(field.getModifiers())) {
      text.replace(word, word + "final".length(), "     ");
    }
    System.out.println("variable " + line(field) + " " + field.getName() + " " + owner + "#"
        + field.getName());
  }
}
