(* Greedy play is exact, and a board has only one answer. *)
From Coq Require Import Lia.
From Shisen Require Import Terms Moves.

(* The move can be brought to the front of any clearing order. *)
Lemma no_move_spoils b order l :
  clears b order -> removable b l -> exists rest, clears (remove_pair l b) rest.
Proof.
  induction 1 as [b no_tile | b k rest can_k cleared IH]; intros can_l.
  - destruct (no_tile l). now apply removable_occurs.
  - destruct (Nat.eq_dec k l) as [-> | differ]; [now exists rest |].
    destruct IH as [later cleared']; [apply still_removable; auto |].
    exists (k :: later). constructor; [now apply still_removable |].
    now rewrite remove_commutes.
Qed.

Lemma answer_after_smallest_move b l rest :
  removable b l -> (forall k, removable b k -> l <= k) ->
  answer (remove_pair l b) rest -> answer b (option_map (cons l) rest).
Proof.
  intros can smallest. destruct rest as [rest |]; simpl.
  - intros [cleared first]. split; [now constructor |].
    intros other cleared'. destruct cleared' as [b no_tile | b k later can_k cleared'].
    + destruct (no_tile l). now apply removable_occurs.
    + apply smallest, Nat.lt_eq_cases in can_k as [less | <-].
      * now apply by_first.
      * now apply by_rest, first.
  - intros none order cleared.
    destruct (no_move_spoils b order l cleared can) as [rest cleared']. exact (none rest cleared').
Qed.

Lemma greedy_answer b result : greedy b result -> answer b result.
Proof.
  induction 1 as [b no_tile | b l tile stuck | b l rest can smallest _ IH].
  - split; now constructor.
  - intros order cleared. destruct cleared as [b no_tile | b k rest can _].
    + exact (no_tile l tile).
    + exact (stuck k can).
  - now apply answer_after_smallest_move.
Qed.

Lemma alphabetical_antisymmetric v w : alphabetical v w -> alphabetical w v -> v = w.
Proof. induction 1; inversion 1; subst; try lia; f_equal; auto. Qed.

Lemma one_answer b x y : answer b x -> answer b y -> x = y.
Proof.
  destruct x as [v |], y as [w |]; simpl; trivial.
  - intros [clears_v first_v] [clears_w first_w]. f_equal. apply alphabetical_antisymmetric; auto.
  - intros [cleared _] none. destruct (none v cleared).
  - intros none [cleared _]. destruct (none w cleared).
Qed.
