(* Each function of Solver.v does what the rules say, and so the solver plays greedily. *)
From Coq Require Import Bool Lia.
From Shisen Require Import Terms Moves Elbow Solver.

Lemma in_collect {A B} (f : nat -> A -> list B) default y :
  (forall i, f i default = []) ->
  forall xs i, In y (collect f i xs) <-> exists n, In y (f (n + i) (nth n xs default)).
Proof.
  intros nothing. induction xs as [| x xs IH]; intros i; simpl.
  - split; [easy |]. intros [[| n] found]; now rewrite nothing in found.
  - rewrite in_app_iff, IH. setoid_rewrite Nat.add_succ_r. split.
    + intros [found | [n found]]; [now exists 0 | now exists (S n)].
    + intros [[| n] found]; eauto.
Qed.

Lemma in_tiles b l p : In (l, p) (tiles b) <-> cell_at b p = Tile l.
Proof.
  unfold tiles, cell_at. rewrite (in_collect _ []) by reflexivity. split.
  - intros [r found]. apply (in_collect _ Wall) in found as [c found]; trivial.
    rewrite !Nat.add_0_r in found. destruct (nth c _ _) eqn:here in found; try easy.
    now destruct found as [[= <- <-] |].
  - destruct p as [r c]. simpl. intros here. exists r. apply (in_collect _ Wall); trivial.
    exists c. rewrite here, !Nat.add_0_r. now left.
Qed.

Lemma in_letters b l : In l (map fst (tiles b)) <-> occurs b l.
Proof.
  rewrite in_map_iff. split.
  - intros ([k p] & <- & found). exists p. now apply in_tiles.
  - intros [p here]. exists (l, p). now rewrite in_tiles.
Qed.

Lemma in_places b l p : In p (places (tiles b) l) <-> cell_at b p = Tile l.
Proof.
  unfold places. rewrite <- in_tiles, in_map_iff.
  setoid_rewrite filter_In. setoid_rewrite Nat.eqb_eq. split.
  - now intros ([k q] & <- & found & <-).
  - now exists (l, p).
Qed.

Lemma different_places p q : negb (same_place p q) = true <-> p <> q.
Proof.
  destruct p, q. unfold same_place. simpl.
  now rewrite negb_true_iff, <- not_true_iff_false, andb_true_iff, !Nat.eqb_eq, pair_equal_spec.
Qed.

Lemma is_empty_spec b p : is_empty b p = true <-> cell_at b p = Empty.
Proof. unfold is_empty. now destruct (cell_at b p). Qed.

Lemma all_between_spec i j test :
  all_between i j test = true <-> forall x, between i x j -> test x = true.
Proof.
  unfold all_between, between. rewrite forallb_forall. setoid_rewrite in_seq.
  split; intros all x inner; apply all; lia.
Qed.

Lemma connects_spec b p q : connects b p q = true <-> elbow b p q.
Proof.
  destruct p, q. unfold connects, elbow, row_open, column_open.
  rewrite !andb_true_iff, !orb_true_iff, !Nat.eqb_eq, !all_between_spec.
  now setoid_rewrite is_empty_spec.
Qed.

Lemma any_connect_spec b l : any_connect b (places (tiles b) l) = true <-> removable b l.
Proof.
  unfold any_connect. rewrite removable_elbow, existsb_exists. split.
  - intros (p & tile_p & (q & tile_q & joined)%existsb_exists). exists p, q.
    rewrite andb_true_iff, different_places, connects_spec, in_places in *. tauto.
  - intros (p & q & joined). exists p. rewrite in_places, existsb_exists. split; [tauto |].
    exists q. rewrite andb_true_iff, different_places, connects_spec, in_places. tauto.
Qed.

Lemma find_smallest test count : forall start l k,
  find test (seq start count) = Some l -> start <= k -> test k = true -> l <= k.
Proof.
  induction count as [| count IH]; intros start l k; simpl; [easy |].
  destruct (test start) eqn:first; [now intros [= <-] |].
  intros found after passes. apply (IH (S start)); trivial.
  assert (k <> start) by congruence. lia.
Qed.

Lemma smallest_move_some b l :
  smallest_move b (tiles b) = Some l -> removable b l /\ forall k, removable b k -> l <= k.
Proof.
  intros found. split.
  - apply any_connect_spec, (find_some _ _ found).
  - intros k can. apply (find_smallest _ _ _ _ _ found); [lia | now apply any_connect_spec].
Qed.

Lemma at_most_list_max x xs : In x xs -> x <= list_max xs.
Proof. revert x. now apply Forall_forall, list_max_le. Qed.

Lemma smallest_move_none b l : smallest_move b (tiles b) = None -> ~ removable b l.
Proof.
  intros none can. apply find_none with (x := l) in none.
  - apply any_connect_spec in can. congruence.
  - apply removable_occurs, in_letters, at_most_list_max in can. apply in_seq. lia.
Qed.

(* Each move uses up a letter, so the count of moves never runs out while tiles are left. *)
Lemma play_greedy max_moves : forall b letters,
  (forall l, occurs b l -> In l letters) -> length letters <= max_moves ->
  greedy b (play max_moves b).
Proof.
  induction max_moves as [max_moves IH] using lt_wf_ind. intros b letters listed enough.
  destruct (tiles b) as [| [l p] others] eqn:all.
  { replace (play max_moves b) with (Some (@nil letter))
      by (destruct max_moves; simpl; now rewrite all).
    constructor. intros l tile%in_letters. now rewrite all in tile. }
  assert (tile : occurs b l) by (apply in_letters; rewrite all; now left).
  destruct max_moves as [| fewer].
  { apply listed in tile. now destruct letters. }
  simpl. rewrite all, <- all. destruct (smallest_move b (tiles b)) as [k |] eqn:move.
  - apply smallest_move_some in move as [can smallest]. apply greedy_move; trivial.
    apply IH with (letters := remove Nat.eq_dec k letters); [lia | |].
    + intros j [before differ]%occurs_after_remove. apply in_in_remove; auto.
    + apply removable_occurs, listed, (remove_length_lt Nat.eq_dec) in can.
      apply Nat.lt_succ_r, (Nat.lt_le_trans _ _ _ can enough).
  - apply (greedy_stuck b l tile). intros k. now apply smallest_move_none.
Qed.

Lemma solve_greedy b : greedy b (solve b).
Proof.
  apply play_greedy with (letters := map fst (tiles b)).
  - intros l. apply in_letters.
  - now rewrite map_length.
Qed.
