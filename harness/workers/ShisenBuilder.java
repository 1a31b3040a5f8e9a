import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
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
 * Compiles a solution as it is: in UTF-8 or CP949, whatever its file is called, and with any file
 * beside it that is named after a class it lacks.
 *
 * <p>Arguments: the output folder, the class path, the solution's own folder, then a path and a
 * name for each source, the solution first. It prints "class NAME" for each class of the solution,
 * and "source PATH" for each file that it added.
 */
final class ShisenBuilder {
  private static final Pattern MISSING_NAME =
      Pattern.compile("symbol:\\s+(?:class|variable) (\\S+)|package (\\p{Lu}[^.\\s]*) does not");

  private final List<Source> sources = new ArrayList<>();
  private final Set<String> solutionClasses = new TreeSet<>();
  private final Set<String> neighbours = new TreeSet<>();
  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();

  private ShisenBuilder() {}

  private static final class Source extends SimpleJavaFileObject {
    private final String name;
    private final String text;

    Source(Path path, String name) throws IOException {
      super(path.toUri(), Kind.SOURCE);
      this.name = name;
      this.text = decode(Files.readAllBytes(path)).replace("\uFEFF", "");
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

  public static void main(String[] arguments) throws IOException {
    ShisenBuilder builder = new ShisenBuilder();
    for (int i = 3; i < arguments.length; i += 2) {
      builder.sources.add(new Source(Path.of(arguments[i]), arguments[i + 1]));
    }
    List<String> options =
        List.of("-d", arguments[0], "-cp", arguments[1], "-g", "-proc:none", "-XDstringConcat=inline");
    List<String> errors = builder.compile(options);
    while (!errors.isEmpty() && builder.addNeighbour(new File(arguments[2]), errors)) {
      errors = builder.compile(options);
    }
    errors.forEach(System.err::println);
    builder.solutionClasses.forEach(name -> System.out.println("class " + name));
    System.exit(errors.isEmpty() ? 0 : 1);
  }

  private List<String> compile(List<String> options) throws IOException {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    try (JavaFileManager files = notingClasses(compiler.getStandardFileManager(null, null, null))) {
      compiler.getTask(null, files, diagnostics, options, null, sources).call();
    }
    List<String> errors = new ArrayList<>();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.add(diagnostic.toString());
      }
    }
    return errors;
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

  /**
   * Adds the file named after a class that the errors miss. No other file will do: the solutions in
   * one folder often each have a Point of their own.
   */
  private boolean addNeighbour(File folder, List<String> errors) throws IOException {
    Matcher missing = MISSING_NAME.matcher(String.join("\n", errors));
    while (missing.find()) {
      String type = missing.group(missing.group(1) == null ? 2 : 1);
      File file = new File(folder, type + ".java");
      if (file.isFile() && neighbours.add(type)) {
        System.out.println("source " + file);
        return sources.add(new Source(file.toPath(), file.getName()));
      }
    }
    return false;
  }
}
