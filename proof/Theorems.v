(* All that is claimed, in the words of Rules.v and Terms.v. Only the last three need the board
   to be legal; the others hold for legal boards because they hold for all. *)
From Shisen Require Import Rules Terms Solver Greedy SolverCorrect Certificate Insertion Tightening.

(* Greedy play gives the alphabetically first clearing order, and gives up only if there is none. *)
Theorem greedy_is_exact : forall b result, greedy b result -> answer b result.
Proof. exact greedy_answer. Qed.

(* Greedy play always ends, and the solver that is extracted gives its result. *)
Theorem solver_is_greedy : forall b, greedy b (solve b).
Proof. exact solve_greedy. Qed.

Theorem solver_is_exact : forall b, answer b (solve b).
Proof. exact (fun b => greedy_answer b _ (solve_greedy b)). Qed.

Theorem answer_is_unique : forall b x y, answer b x -> answer b y -> x = y.
Proof. exact one_answer. Qed.

Theorem certificate_is_sound : forall b letters, certificate b letters -> answer b None.
Proof. exact certificate_impossible. Qed.

(* At any position, edges included. The new board is legal again, so these can be repeated. *)
Theorem empty_row_keeps_answer : forall b k,
  legal b -> k <= length b ->
  legal (insert_row k b) /\ forall result, answer (insert_row k b) result <-> answer b result.
Proof. exact row_changes_nothing. Qed.

Theorem empty_column_keeps_answer : forall b k,
  legal b -> k <= width b ->
  legal (insert_column k b) /\ forall result, answer (insert_column k b) result <-> answer b result.
Proof. exact column_changes_nothing. Qed.

(* Every legal board is a spread copy of a tight one, and has its answer. *)
Theorem tight_board_has_same_answer : forall b,
  legal b ->
  exists t, legal t /\ tight t /\ spread t b /\ forall result, answer b result <-> answer t result.
Proof. exact answer_of_tight_board. Qed.
