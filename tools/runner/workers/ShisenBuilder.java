import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a solution, whatever its file is called, with the neighbours that it turns out to need.
 * They are added one by one. A source path would not do: the solutions in one folder often each
 * have a Solution, a Point or a Queue of their own.
 *
 * <p>Arguments: the output folder, the class path, the solution's own folder,
 * then a path and a name for each source, the solution first. It prints "javac VERSION",
 * "source PATH" for each file that it added, and "class NAME" for each top-level class of the
 * solution. Otherwise it exits with one of the statuses below. With the property shisen.instrument,
 * the solution goes through ShisenInstrumenter first.
 */
final class ShisenBuilder {
  /** The exit statuses after javac's errors were printed. languages/java.cpp reads them. */
  private static final int ERRORS = 42;
  private static final int LACKS_NAME = 43;

  private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager FILES = COMPILER.getStandardFileManager(null, null, null);

  private final List<Source> sources = new ArrayList<>();
  /** Stored files rely on the order in which these are found. */
  private final Set<File> added = new LinkedHashSet<>();
  private final Set<String> remarks = new TreeSet<>();

  /** A source file, with where each of its classes starts and ends. */
  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final File folder;
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final String packageName;
    private final Map<String, int[]> classes = new TreeMap<>();
    private String text;

    /** Stack traces take the file's name from the URI. */
    Source(File file, String name, File folder) throws IOException {
      super(new File(file, name.replaceAll(".*[/:]", "")).toURI(), Kind.SOURCE);
      this.name = name;
      this.folder = folder.toPath().normalize().toFile();
      text = read(file);
      JavacTask task = (JavacTask) COMPILER.getTask(
          null, null, new DiagnosticCollector<>(), List.of("-proc:none"), null, List.of(this));
      unit = task.parse().iterator().next();
      packageName = unit.getPackageName() == null ? "" : nameOf(unit.getPackageName());
      positions = Trees.instance(task).getSourcePositions();
      for (Tree type : unit.getTypeDecls()) {
        if (type instanceof ClassTree) {
          classes.put(((ClassTree) type).getSimpleName().toString(), new int[] {
              (int) positions.getStartPosition(unit, type), (int) positions.getEndPosition(unit, type)});
        }
      }
    }

    Source(File file) throws IOException {
      this(file, file.getName(), file.getParentFile());
    }

    /** Where its package's folders start. Gradle and Maven keep tests in a tree beside the main one. */
    List<String> roots() {
      String path = folder.getPath();
      String below = "/" + packageName.replace('.', '/');
      String root = path.endsWith(below) ? path.substring(0, path.length() - below.length()) : path;
      return List.of(root, root.replaceAll("/test/java$", "/main/java"));
    }

    @Override
    public String getName() {
      return name;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }

    @Override
    public boolean isNameCompatible(String simpleName, Kind otherKind) {
      return !simpleName.endsWith("-info");
    }
  }

  /** A dotted name. Its tree's own toString would write Korean letters as escapes. */
  static String nameOf(Tree name) {
    if (name instanceof IdentifierTree) {
      return ((IdentifierTree) name).getName().toString();
    }
    MemberSelectTree dotted = (MemberSelectTree) name;
    return nameOf(dotted.getExpression()) + "." + dotted.getIdentifier();
  }

  public static void main(String[] arguments) throws IOException {
    copyWorker(Path.of(arguments[0]));
    ShisenBuilder builder = new ShisenBuilder();
    for (int i = 3; i < arguments.length; i += 2) {
      File file = new File(arguments[i]).getAbsoluteFile();
      File folder = i == 3 ? new File(arguments[2]) : file.getParentFile();
      builder.sources.add(new Source(file, arguments[i + 1], folder));
    }
    if (Boolean.getBoolean("shisen.instrument")) {
      Source solution = builder.sources.get(0);
      solution.text = ShisenInstrumenter.instrumented(solution.text, solution.unit, solution.positions);
    }
    System.exit(builder.build(List.of(
        "-d", arguments[0], "-cp", arguments[1], "-g", "-proc:none", "-XDstringConcat=inline",
        "-Xmaxerrs", "10000")));
  }

  /** From this program's jar. A worker starts sooner from a folder. */
  private static void copyWorker(Path output) throws IOException {
    Files.createDirectories(output.resolve("shisen"));
    try (ZipFile jar = new ZipFile(System.getProperty("java.class.path"))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().startsWith("shisen/Shisen")) {
          Files.copy(jar.getInputStream(entry), output.resolve(entry.getName()));
        }
      }
    }
  }

  /** Returns the exit status. */
  private int build(List<String> options) throws IOException {
    List<Diagnostic<? extends JavaFileObject>> errors;
    Set<String> unresolved = new LinkedHashSet<>();
    do {
      DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
      COMPILER.getTask(null, FILES, diagnostics, options, null, sources).call();
      errors = new ArrayList<>(diagnostics.getDiagnostics());
      errors.removeIf(each -> each.getKind() != Diagnostic.Kind.ERROR);
      unresolved.clear();
      for (Diagnostic<? extends JavaFileObject> error : errors) {
        unresolved.add(unresolvedIn(error));
      }
    } while (!errors.isEmpty() && addNeighbourFor(unresolved));

    if (!errors.isEmpty()) {
      errors.forEach(System.out::println);
      remarks.forEach(System.out::println);
      boolean lacksClass = unresolved.stream().anyMatch(name -> name.matches("\\p{Lu}.*"));
      boolean lacksPackage = errors.stream().anyMatch(error -> error.getCode().endsWith("doesnt.exist"));
      return lacksClass || lacksPackage ? LACKS_NAME : ERRORS;
    }
    System.out.println("javac " + System.getProperty("java.version"));
    added.forEach(file -> System.out.println("source " + file));
    Source solution = sources.get(0);
    String prefix = solution.packageName.isEmpty() ? "" : solution.packageName + ".";
    solution.classes.keySet().forEach(name -> System.out.println("class " + prefix + name));
    return 0;
  }

  /** The name that javac could not resolve, with its dots. Empty for any other error. */
  private static String unresolvedIn(Diagnostic<? extends JavaFileObject> error) throws IOException {
    boolean isUnresolved = error.getCode().matches("compiler.err.(cant.resolve.*|doesnt.exist)");
    if (!isUnresolved || error.getStartPosition() == Diagnostic.NOPOS) {
      return "";
    }
    String code = error.getSource().getCharContent(true).toString();
    String fromError = code.substring((int) error.getStartPosition()).replaceFirst("^import\\s+", "");
    return fromError.split("[^\\p{L}\\w$.]", 2)[0];
  }

  /** A file that is named after a missing class comes first, and then one that declares it. */
  private boolean addNeighbourFor(Set<String> unresolved) throws IOException {
    Set<String> names = new LinkedHashSet<>();
    unresolved.forEach(dotted -> names.addAll(Arrays.asList(dotted.split("\\."))));
    Set<File> folders = foldersFor(unresolved);
    for (File folder : folders) {
      for (String name : names) {
        File file = new File(folder, name + ".java");
        if (file.isFile() && add(file)) {
          return true;
        }
      }
    }
    List<File> files = new ArrayList<>();
    for (File folder : folders) {
      File[] inside = folder.listFiles(file -> file.getName().endsWith(".java") && file.isFile());
      files.addAll(new TreeSet<>(inside == null ? List.of() : Arrays.asList(inside)));
    }
    for (String name : names) {
      List<File> declaring = new ArrayList<>();
      for (File file : name.isEmpty() ? List.<File>of() : files) {
        if (read(file).contains(name) && new Source(file).classes.containsKey(name)) {
          declaring.add(file);
        }
      }
      if (declaring.size() == 1 && add(declaring.get(0))) {
        return true;
      }
      if (declaring.size() > 1) {
        remarks.add("several files declare " + name + ": " + declaring);
      }
    }
    // An import of a whole package needs it to exist, even if none of it is used.
    for (File file : unresolved.stream().anyMatch(name -> name.endsWith(".")) ? files : List.<File>of()) {
      if (unresolved.contains(new Source(file).packageName + ".") && add(file)) {
        return true;
      }
    }
    return false;
  }

  /** Those of the sources and of their packages, and those that the dotted names lead through. */
  private Set<File> foldersFor(Set<String> unresolved) {
    Set<File> folders = new LinkedHashSet<>();
    for (Source source : sources) {
      folders.add(source.folder);
      for (String root : source.roots()) {
        folders.add(new File(root + "/" + source.packageName.replace('.', '/')));
        for (String dotted : unresolved) {
          for (int dot = dotted.indexOf('.'); dot > 0; dot = dotted.indexOf('.', dot + 1)) {
            folders.add(new File(root + "/" + dotted.substring(0, dot).replace('.', '/')));
          }
        }
      }
    }
    return folders;
  }

  /** A class that is there already, such as the neighbour's own Solution, is blanked out. */
  private boolean add(File file) throws IOException {
    Source source = new Source(file);
    boolean hasNewClass = false;
    for (String name : source.classes.keySet()) {
      int[] span = source.classes.get(name);
      if (sources.stream().noneMatch(
          other -> other.packageName.equals(source.packageName) && other.classes.containsKey(name))) {
        hasNewClass = true;
      } else if (span[1] > span[0]) {
        String blank = source.text.substring(span[0], span[1]).replaceAll("[^\n]", " ");
        source.text = source.text.substring(0, span[0]) + blank + source.text.substring(span[1]);
      }
    }
    return hasNewClass && added.add(file) && sources.add(source);
  }

  private static String read(File file) throws IOException {
    try {
      return Files.readString(file.toPath()).replace("\uFEFF", "");
    } catch (CharacterCodingException notUtf8) {
      return new String(Files.readAllBytes(file.toPath()), "MS949");
    }
  }
}
