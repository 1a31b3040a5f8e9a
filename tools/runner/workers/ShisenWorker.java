package shisen;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Scanner;

/**
 * The worker's side of the protocol in README.md, for Java. The arguments name the top-level classes
 * of the user's file. It has no lambdas or joined strings on its usual path: they slow each start.
 * In a package of its own, it does not see a class of the user's that is named Object or List.
 */
final class ShisenWorker {
  private static final Class<?>[] SIGNATURE = {int.class, int.class, String[].class};
  private static final String NO_SOLUTION =
      "there is no solution: no class has a method String solution(int m, int n, String[] board)";
  private static final byte[] OUT_OF_MEMORY = "OutOfMemoryError".getBytes(StandardCharsets.UTF_8);

  private static final boolean IS_DEBUG = System.getenv("SHISEN_DEBUG") != null;
  private static final boolean IS_DRAFT = System.getenv("SHISEN_DRAFT") != null;

  private final ShisenChannel.Replies replies = new ShisenChannel.Replies();
  private Method solution;
  /** Null if the method is static, or was not called yet. */
  private Constructor<?> constructor;
  /** Null until processor time is asked for, since it is slow to load. */
  private ThreadMXBean threads;

  private ShisenWorker() throws IOException {}

  public static void main(String[] classNames) throws IOException, ReflectiveOperationException {
    if (System.getProperty("shisen.describe") != null) {
      System.out.println(findSolution(classNames));
      return;
    }
    if (System.getProperty("shisen.replay") != null) {
      replay(findSolution(classNames), System.getProperty("shisen.replay"));
      return;
    }
    ShisenWorker worker = new ShisenWorker();
    boolean isLoaded = worker.load(classNames);
    worker.replies.send();
    if (isLoaded) {
      worker.serve(new ShisenChannel.Requests());
    }
  }

  /** Makes the calls of a file of plain boards, for a debugger. */
  private static void replay(Method solution, String file)
      throws IOException, ReflectiveOperationException {
    for (Scanner calls = new Scanner(Path.of(file)); calls.hasNext(); ) {
      String[] rows = new String[calls.nextInt()];
      calls.nextInt();
      for (int row = 0; row < rows.length; row++) {
        rows[row] = calls.next();
      }
      System.out.println(solution.invoke(
          instantiate(constructorFor(solution)), rows.length, rows[0].length(), rows));
    }
  }

  /** Null if the method is static. */
  private static Constructor<?> constructorFor(Method solution) throws NoSuchMethodException {
    boolean isStatic = Modifier.isStatic(solution.getModifiers());
    return isStatic ? null : constructorOf(solution.getDeclaringClass());
  }

  private boolean load(String[] classNames) {
    try {
      solution = findSolution(classNames);
      replies.add(solution == null ? 'N' : 'R', 0, solution == null ? NO_SOLUTION : "");
    } catch (ReflectiveOperationException | LinkageError error) {
      replies.add('L', 0, error instanceof NoSuchMethodException ? error.getMessage() : error.toString());
    }
    return solution != null;
  }

  private void serve(ShisenChannel.Requests requests) throws IOException, ReflectiveOperationException {
    while (requests.has(1)) {
      String[][] boards = new String[requests.number()][];
      int hold = requests.number();
      for (int i = 0; i < boards.length; i++) {
        boards[i] = requests.board();
      }
      if (hold == 2 && threads == null) {
        threads = ManagementFactory.getThreadMXBean();
      }
      for (String[] rows : boards) {
        if (IS_DRAFT && rows[0].startsWith("#")) {
          loadEdit(rows[0].substring(1));
        } else {
          call(rows);
        }
        if (hold == 0) {
          replies.send();
        }
      }
      replies.send();
    }
  }

  /** Goes on with the same method, in classes that have made no call yet. */
  private void loadEdit(String number) throws IOException, ReflectiveOperationException {
    System.setProperty("shisen.edit", number);
    Class<?> owner = ShisenDebug.freshLoader().loadClass(solution.getDeclaringClass().getName());
    solution = owner.getDeclaredMethod(solution.getName(), SIGNATURE);
    solution.setAccessible(true);
    constructor = null;
    replies.add('A', 0, "loaded");
  }

  /** The name of the method counts for more than the name of its class. */
  private static int rank(Method method) {
    return (method.getName().equals("solution") ? 2 : 0)
        + (method.getDeclaringClass().getSimpleName().equals("Solution") ? 1 : 0);
  }

  /** Null if there is none. */
  private static Method findSolution(String[] classNames) throws ReflectiveOperationException {
    List<Class<?>> owners = new ArrayList<>();
    for (String name : classNames) {
      Class<?> outer = Class.forName(name, false, ShisenWorker.class.getClassLoader());
      owners.addAll(Arrays.asList(outer.getNestMembers()));
    }
    List<Method> best = new ArrayList<>();
    for (Class<?> owner : owners) {
      for (Method method : owner.getDeclaredMethods()) {
        boolean fits = Arrays.equals(method.getParameterTypes(), SIGNATURE)
            && (method.getReturnType() == String.class || method.getName().equals("solution"))
            && !method.isSynthetic() && !Modifier.isAbstract(method.getModifiers());
        if (fits && !best.isEmpty() && rank(method) > rank(best.get(0))) {
          best.clear();
        }
        if (fits && (best.isEmpty() || rank(method) == rank(best.get(0)))) {
          best.add(method);
        }
      }
    }
    if (best.isEmpty()) {
      return null;
    }
    if (best.size() > 1) {
      throw new NoSuchMethodException("several methods could be the solution; keep one: " + best);
    }
    best.get(0).setAccessible(true);
    return best.get(0);
  }

  private static Constructor<?> constructorOf(Class<?> type) throws NoSuchMethodException {
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                         : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor;
  }

  /** An inner class needs an instance of the class round it. */
  private static Object instantiate(Constructor<?> constructor) throws ReflectiveOperationException {
    if (constructor == null) {
      return null;
    }
    return constructor.getParameterCount() == 0
        ? constructor.newInstance()
        : constructor.newInstance(instantiate(constructorOf(constructor.getParameterTypes()[0])));
  }

  private void call(String[] rows) {
    Object[] arguments = {rows.length, rows[0].length(), rows};
    try {
      if (IS_DEBUG) {
        ShisenDebug.beforeCall();
      }
      // The judge makes a new instance for each call, so the constructor is timed too.
      constructor = constructor == null ? constructorFor(solution) : constructor;
      long cpuStart = threads == null ? 0 : threads.getCurrentThreadCpuTime();
      long start = System.nanoTime();
      Object answer = solution.invoke(instantiate(constructor), arguments);
      long elapsed = System.nanoTime() - start;
      if (threads != null) {
        replies.add('W', threads.getCurrentThreadCpuTime() - cpuStart, "");
      }
      if (IS_DEBUG) {
        ShisenDebug.afterCall();
      }
      if (answer instanceof String) {
        replies.add('A', elapsed, (String) answer);
      } else {
        replies.add('B', elapsed, "returned " + answer + ", which is not a string");
      }
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      replyWithThrown(wrapper.getCause());
    } catch (OutOfMemoryError error) {
      replyWithThrown(error);
    } catch (ReflectiveOperationException error) {
      replies.add('L', 0, "the class needs a constructor without arguments: " + error);
    }
  }

  private void replyWithThrown(Throwable thrown) {
    if (thrown instanceof OutOfMemoryError) {
      // Static fields may still hold the whole heap, so this reply allocates nothing.
      replies.add('M', 0, OUT_OF_MEMORY);
      return;
    }
    if (IS_DRAFT) {
      replies.add('A', 0, "");
      return;
    }
    if (IS_DEBUG) {
      ShisenDebug.printStack(thrown);
    }
    StringBuilder text = new StringBuilder(thrown.toString());
    int shown = 0;
    for (StackTraceElement frame : thrown.getStackTrace()) {
      boolean isUsers = frame.getModuleName() == null
          && !frame.getClassName().matches("(jdk\\.|shisen\\.Shisen(Worker|Debug|Channel)).*");
      if (isUsers && shown++ < 3) {
        text.append("\n  at ").append(frame);
      }
    }
    replies.add(thrown instanceof StackOverflowError ? 'S' : 'X', 0, text.toString());
  }
}
