package shisen;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The instruments of a Java debug build. README.md says what asks for each. */
public final class ShisenDebug {
  /** In a draft: the number of the edit that runs. */
  public static final int EDIT = Integer.getInteger("shisen.edit", 0);

  private static final String TRACE = System.getenv("SHISEN_TRACE");
  private static final String RESET = System.getenv("SHISEN_RESET");
  private static final int HITS_PER_CLOCK_READING = 1 << 14;

  private static long[] counts = new long[1024];
  private static long hits;
  private static long deadline = Long.MAX_VALUE;
  private static int calls;
  private static OutputStream replies;

  private ShisenDebug() {}

  /** So that a solution that calls System.exit shows where: its thread waits in that call. */
  private static void printStackOnExit(Thread caller) {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> printFrames(caller.getStackTrace())));
  }

  /** ShisenInstrumenter puts a call of this before each statement. */
  public static void hit(int line) {
    if (line >= counts.length) {
      counts = Arrays.copyOf(counts, 2 * line);
    }
    counts[line]++;
    if (++hits % HITS_PER_CLOCK_READING == 0 && System.nanoTime() > deadline) {
      afterCall();
      printStack(new Throwable());
      Runtime.getRuntime().halt(0);
    }
  }

  public static void printStack(Throwable thrown) {
    printFrames(thrown.getStackTrace());
  }

  private static void printFrames(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      System.err.println("\nshisen frame " + frame.getFileName() + ":" + frame.getLineNumber());
    }
  }

  public static void beforeCall() {
    int call = calls++;
    if (call == 0) {
      printStackOnExit(Thread.currentThread());
    }
    if (RESET != null && RESET.startsWith(call + " ")) {
      reset(RESET.substring(RESET.indexOf(' ') + 1).split(" "));
    }
    if (TRACE != null) {
      Arrays.fill(counts, 0);
      deadline = System.nanoTime() + Long.parseLong(TRACE) * 1_000_000;
    }
  }

  public static void afterCall() {
    if (TRACE == null) {
      return;
    }
    StringBuilder trace = new StringBuilder();
    for (int line = 0; line < counts.length; line++) {
      if (counts[line] > 0) {
        trace.append(line).append(':').append(Math.min(counts[line], Integer.MAX_VALUE)).append(' ');
      }
    }
    try {
      replies = replies == null ? new FileOutputStream("/dev/fd/4", true) : replies;
      replies.write(("T 0 " + trace.length() + "\n" + trace).getBytes(StandardCharsets.UTF_8));
    } catch (IOException error) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Each field, as CLASS#NAME, gets the value that it has in a newly loaded copy of its class. */
  private static void reset(String[] fields) {
    for (String key : fields) {
      try (URLClassLoader fresh = freshLoader()) {
        String[] parts = key.split("#");
        Field ours = Class.forName(parts[0]).getDeclaredField(parts[1]);
        Field unused = Class.forName(parts[0], true, fresh).getDeclaredField(parts[1]);
        ours.setAccessible(true);
        unused.setAccessible(true);
        ours.set(null, unused.get(null));
      } catch (IOException | ReflectiveOperationException | IllegalArgumentException error) {
        // A field that cannot be reset is never blamed.
      }
    }
  }

  /** It loads each class anew, and so with the first values of its static fields. */
  public static URLClassLoader freshLoader() throws IOException {
    List<URL> urls = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(":")) {
      urls.add(Path.of(entry).toUri().toURL());
    }
    return new URLClassLoader(urls.toArray(new URL[0]), ClassLoader.getPlatformClassLoader());
  }
}
