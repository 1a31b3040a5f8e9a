// Mistake: a dead end appends IMPOSSIBLE to the order and is detected by contains("IMPOS"), which a real order can spell.
import java.util.*;

class Solution {
    private String flat;
    private int width;

    private Set<Character> onRoute(int a, int b) {
        Set<Character> found = new HashSet<>();
        int r1 = a / width, c1 = a % width, r2 = b / width, c2 = b % width;
        for (int c = Math.min(c1, c2); c <= Math.max(c1, c2); c++) found.add(flat.charAt(r1 * width + c));
        for (int r = Math.min(r1, r2); r <= Math.max(r1, r2); r++) found.add(flat.charAt(r * width + c2));
        found.remove('.');
        found.remove(flat.charAt(a));
        return found;
    }

    public String solution(int m, int n, String[] board) {
        flat = String.join("", board);
        width = n;
        Map<Character, List<Set<Character>>> needs = new TreeMap<>();
        for (char ch = 'A'; ch <= 'Z'; ch++) {
            int a = flat.indexOf(ch), b = flat.lastIndexOf(ch);
            if (a >= 0) needs.put(ch, Arrays.asList(onRoute(a, b), onRoute(b, a)));
        }
        Set<Character> gone = new HashSet<>();
        String order = "";
        while (!needs.isEmpty() && !order.contains("IMPOS")) {
            Optional<Character> next = needs.keySet().stream()
                    .filter(ch -> needs.get(ch).stream().anyMatch(gone::containsAll))
                    .findFirst();
            next.ifPresent(gone::add);
            next.ifPresent(needs::remove);
            order += next.map(Object::toString).orElse("IMPOSSIBLE");
        }
        return order.contains("IMPOS") ? "IMPOSSIBLE" : order;
    }
}
