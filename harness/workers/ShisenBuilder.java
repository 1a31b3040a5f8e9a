import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Compiles a solution as it is: in UTF-8 or CP949, whatever its file is called, and with the files
 * of its source tree that it turns out to need.
 *
 * <p>Arguments: the output folder, the class path, the solution's own folder, then a path and a
 * name for each source, the solution first. It prints "javac VERSION", "class NAME" for each
 * class of the solution, and "source PATH" for each file that it added; or else the errors, and
 * exits with status 42.
 */
final class ShisenBuilder {
  private static final Pattern MISSING_NAME =
      Pattern.compile("symbol:\\s+(?:class|variable) (\\S+)|package (\\p{Lu}[^.\\s]*) does not");
  private static final Pattern DOTTED_NAME =
      Pattern.compile("[\\p{L}_][\\p{L}\\w]*+(?:\\.(?:[\\p{L}_][\\p{L}\\w]*+|\\*))++");

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final List<Source> sources = new ArrayList<>();
  private final Set<String> solutionClasses = new TreeSet<>();
  private final Set<File> added = new LinkedHashSet<>();
  private final List<String> remarks = new ArrayList<>();

  private ShisenBuilder() {}

  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final File folder;
    private String text;

    /** Stack traces take the file's name from the URI. */
    Source(File file, String name, File folder) throws IOException {
      super(new File(file.getAbsolutePath(), name.replaceAll(".*[/:]", "")).toURI(), Kind.SOURCE);
      this.name = name;
      this.folder = folder;
      this.text = decode(Files.readAllBytes(file.toPath())).replace("\uFEFF", "");
    }

    private static String decode(byte[] bytes) {
      try {
        return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      } catch (CharacterCodingException notUtf8) {
        return new String(bytes, Charset.forName("x-windows-949"));
      }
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

  /** A source, parsed but not compiled. */
  private final class Syntax {
    private final CompilationUnitTree unit;
    private final SourcePositions positions;
    private final List<ClassTree> classes = new ArrayList<>();

    Syntax(Source source) throws IOException {
      JavacTask task = (JavacTask) compiler.getTask(
          null, null, new DiagnosticCollector<>(), List.of("-proc:none"), null, List.of(source));
      unit = task.parse().iterator().next();
      positions = Trees.instance(task).getSourcePositions();
      for (Tree type : unit.getTypeDecls()) {
        if (type instanceof ClassTree) {
          classes.add((ClassTree) type);
        }
      }
    }

    String packageName() {
      return unit.getPackageName() == null ? "" : unit.getPackageName().toString();
    }

    int start(Tree tree) {
      return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
      return (int) positions.getEndPosition(unit, tree);
    }
  }

  public static void main(String[] arguments) throws IOException {
    ShisenBuilder builder = new ShisenBuilder();
    for (int i = 3; i < arguments.length; i += 2) {
      File file = new File(arguments[i]).getAbsoluteFile();
      File folder = i == 3 ? new File(arguments[2]) : file.getParentFile();
      builder.sources.add(new Source(file, arguments[i + 1], folder));
    }
    List<String> options = List.of("-d", arguments[0], "-cp", arguments[1], "-g", "-proc:none",
        "-XDstringConcat=inline");
    String errors = builder.compile(options);
    while (!errors.isEmpty() && builder.addWhatIsMissing(errors)) {
      errors = builder.compile(options);
    }
    if (!errors.isEmpty()) {
      System.out.println(errors + String.join("\n", new LinkedHashSet<>(builder.remarks)));
      System.exit(42);
    }
    System.out.println("javac " + System.getProperty("java.version"));
    builder.added.forEach(file -> System.out.println("source " + file));
    builder.solutionClasses.forEach(name -> System.out.println("class " + name));
  }

  private String compile(List<String> options) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (JavaFileManager files = notingClasses(compiler.getStandardFileManager(null, null, null))) {
      compiler.getTask(null, files, diagnostics, options, null, sources).call();
    }
    StringBuilder errors = new StringBuilder();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.append(diagnostic).append('\n');
      }
    }
    return errors.toString();
  }

  private JavaFileManager notingClasses(JavaFileManager standard) {
    URI solution = sources.get(0).toUri();
    return new ForwardingJavaFileManager<JavaFileManager>(standard) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String className, JavaFileObject.Kind kind, FileObject source)
          throws IOException {
        if (source != null && source.toUri().equals(solution)) {
          solutionClasses.add(className);
        }
        return super.getJavaFileForOutput(location, className, kind, source);
      }
    };
  }

  /** Never a whole folder: the solutions in one often each have a Point of their own. */
  private boolean addWhatIsMissing(String errors) throws IOException {
    Set<String> missing = new LinkedHashSet<>();
    for (Matcher found = MISSING_NAME.matcher(errors); found.find();) {
      missing.add(found.group(found.group(1) == null ? 2 : 1));
    }
    Set<File> folders = new LinkedHashSet<>();
    List<File> files = new ArrayList<>();
    for (Source source : sources) {
      folders.add(source.folder);
      findNamedInTree(source, folders, files);
    }
    List<File> candidates = new ArrayList<>();
    folders.forEach(folder -> missing.forEach(name -> candidates.add(new File(folder, name + ".java"))));
    candidates.addAll(files);
    for (File file : candidates) {
      if (file.isFile() && add(file)) {
        return true;
      }
    }
    for (String name : missing) {
      List<File> declaring = filesDeclaring(name, folders);
      if (declaring.size() == 1 && add(declaring.get(0))) {
        return true;
      }
      if (declaring.size() > 1) {
        remarks.add("several files declare " + name + ": " + declaring);
      }
    }
    // An import of a whole package, none of which is used, still needs it to exist.
    for (File folder : folders) {
      for (File file : sourcesIn(folder)) {
        String name = new Syntax(new Source(file, file.getName(), folder)).packageName();
        if (errors.contains("package " + name + " does not exist") && add(file)) {
          return true;
        }
      }
    }
    return false;
  }

  /** The files and packages that a source names in full, under each root of its tree. */
  private void findNamedInTree(Source source, Set<File> folders, List<File> files)
      throws IOException {
    String inPackage = "/" + new Syntax(source).packageName().replace('.', '/');
    String folder = source.folder.toPath().normalize().toString();
    String root = folder.endsWith(inPackage)
        ? folder.substring(0, folder.length() - inPackage.length()) : folder;
    // Gradle and Maven keep tests in a tree beside the main one.
    for (String each : List.of(root, root.replaceAll("/test/java$", "/main/java"))) {
      folders.add(new File(each + inPackage));
      for (Matcher name = DOTTED_NAME.matcher(source.text); name.find();) {
        File at = new File(each);
        for (String step : name.group().split("\\.")) {
          if (!at.equals(new File(each))) {
            files.add(new File(at, step + ".java"));
            folders.add(at);
          }
          at = new File(at, step);
          if (!at.isDirectory()) {
            break;
          }
        }
      }
    }
  }

  private static List<File> sourcesIn(File folder) {
    File[] files = folder.listFiles(file -> file.getName().endsWith(".java") && file.isFile());
    return files == null ? List.of() : new ArrayList<>(new TreeSet<>(Arrays.asList(files)));
  }

  private List<File> filesDeclaring(String name, Set<File> folders) throws IOException {
    List<File> declaring = new ArrayList<>();
    for (File folder : folders) {
      for (File file : sourcesIn(folder)) {
        Source source = new Source(file, file.getName(), folder);
        if (source.text.contains(name) && new Syntax(source).classes.stream().anyMatch(
            type -> type.getSimpleName().contentEquals(name))) {
          declaring.add(file);
        }
      }
    }
    return declaring;
  }

  /** A class that is there already, such as the neighbour's own Solution, is left out. */
  private boolean add(File file) throws IOException {
    Set<String> known = new TreeSet<>();
    for (Source source : sources) {
      Syntax syntax = new Syntax(source);
      syntax.classes.forEach(type -> known.add(syntax.packageName() + "." + type.getSimpleName()));
    }
    Source source = new Source(file, file.getName(), file.getParentFile());
    Syntax syntax = new Syntax(source);
    boolean hasMore = false;
    for (ClassTree type : syntax.classes) {
      int start = syntax.start(type);
      int end = syntax.end(type);
      if (!known.contains(syntax.packageName() + "." + type.getSimpleName())) {
        hasMore = true;
      } else if (end > start) {
        String blank = source.text.substring(start, end).replaceAll("[^\n]", " ");
        source.text = source.text.substring(0, start) + blank + source.text.substring(end);
      }
    }
    return hasMore && added.add(file) && sources.add(source);
  }
}
