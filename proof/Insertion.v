(* Inserting an empty row or column into the list of rows is a stretch. *)
From Coq Require Import Lia.
From Shisen Require Import Terms Stretch.

(* The new index of an old element, after an insertion at k. *)
Definition skip (k i : nat) : nat := if i <? k then i else S i.

Lemma skip_increasing k : increasing (skip k).
Proof. intros i j. unfold skip. destruct (Nat.ltb_spec i k), (Nat.ltb_spec j k); lia. Qed.

Lemma id_increasing : increasing id.
Proof. easy. Qed.

Lemma skip_misses_only k j : j = k \/ exists i, j = skip k i.
Proof.
  unfold skip. destruct (lt_eq_lt_dec j k) as [[before | same] | after]; auto; right.
  - exists j. destruct (Nat.ltb_spec j k); lia.
  - exists (j - 1). destruct (Nat.ltb_spec (j - 1) k); lia.
Qed.

Lemma insert_length {A} k (x : A) xs : length (insert k x xs) = S (length xs).
Proof. unfold insert. rewrite app_length, firstn_length. simpl. rewrite skipn_length. lia. Qed.

Lemma in_insert {A} k (x y : A) xs : In y (insert k x xs) -> x = y \/ In y xs.
Proof.
  rewrite <- (firstn_skipn k xs) at 2. unfold insert. rewrite !in_app_iff. simpl. tauto.
Qed.

Lemma in_before_insert {A} k (x y : A) xs : In y xs -> In y (insert k x xs).
Proof.
  rewrite <- (firstn_skipn k xs) at 1. unfold insert. rewrite !in_app_iff. simpl. tauto.
Qed.

Lemma nth_insert_new {A} k (x default : A) xs : k <= length xs -> nth k (insert k x xs) default = x.
Proof. intros fits. rewrite <- (firstn_length_le xs fits) at 1. apply nth_middle. Qed.

Lemma nth_insert_old {A} (x default : A) k : forall xs i,
  k <= length xs -> nth (skip k i) (insert k x xs) default = nth i xs default.
Proof.
  induction k as [| k IH]; [reflexivity |]. intros [| y xs] [| i] fits; try easy.
  replace (skip (S k) (S i)) with (S (skip k i)).
  - apply (IH xs i), le_S_n, fits.
  - unfold skip. change (S i <? S k) with (i <? k). now destruct (i <? k).
Qed.

Lemma wall_outside (b : board) columns p :
  (forall row, In row b -> length row = columns) ->
  ~ inside (length b) columns p -> cell_at b p = Wall.
Proof.
  unfold inside. intros rectangle outside. apply nth_overflow.
  destruct (le_lt_dec (length b) (fst p)).
  - rewrite nth_overflow by trivial. apply Nat.le_0_l.
  - rewrite rectangle by now apply nth_In. lia.
Qed.

Lemma tile_in_rectangle (b : board) columns p l :
  (forall row, In row b -> length row = columns) ->
  cell_at b p = Tile l -> inside (length b) columns p.
Proof.
  intros lengths tile.
  assert (inside (length b) columns p \/ ~ inside (length b) columns p) as [| outside]
    by (unfold inside; lia); trivial.
  now rewrite (wall_outside b columns) in tile.
Qed.

Definition rectangle (b : board) : Prop := forall row, In row b -> length row = width b.

Section Insertion.
  Variables (b : board) (k : nat).
  Hypothesis is_rectangle : rectangle b.

  Lemma row_keeps_rectangle row : In row (insert_row k b) -> length row = width b.
  Proof. intros [<- | old]%in_insert; [apply repeat_length | now apply is_rectangle]. Qed.

  Lemma row_stretches :
    k <= length b -> stretches (skip k) id (S (length b)) (width b) b (insert_row k b).
  Proof.
    intros fits. split.
    - intros p. unfold cell_at, insert_row. simpl. now rewrite nth_insert_old.
    - intros [r c] [_ c_fits]. destruct (skip_misses_only k r) as [-> | [i ->]].
      + right. unfold cell_at, insert_row. simpl. rewrite nth_insert_new by trivial.
        apply (repeat_spec (width b)), nth_In. now rewrite repeat_length.
      + left. now exists (i, c).
    - intros p outside. apply (wall_outside _ _ _ row_keeps_rectangle).
      unfold insert_row. now rewrite insert_length.
  Qed.

  Lemma column_keeps_rectangle row : In row (insert_column k b) -> length row = S (width b).
  Proof.
    intros (old & <- & member)%in_map_iff. rewrite insert_length. now apply eq_S, is_rectangle.
  Qed.

  Lemma row_after_column r :
    r < length b -> nth r (insert_column k b) [] = insert k Empty (nth r b []).
  Proof.
    intros fits. rewrite <- (map_nth (insert k Empty)). apply nth_indep.
    unfold insert_column. now rewrite map_length.
  Qed.

  Lemma column_stretches :
    k <= width b -> stretches id (skip k) (length b) (S (width b)) b (insert_column k b).
  Proof.
    intros fits.
    assert (same_rows : length (insert_column k b) = length b) by apply map_length.
    assert (fits_row : forall r, r < length b -> k <= length (nth r b [])).
    { intros r r_fits. rewrite is_rectangle; auto using nth_In. }
    split.
    - intros [r c]. unfold cell_at, moved, id. simpl. destruct (le_lt_dec (length b) r).
      + rewrite !(nth_overflow _ []) by lia. now destruct (skip k c), c.
      + rewrite row_after_column, nth_insert_old; auto.
    - intros [r c] [r_fits _]. destruct (skip_misses_only k c) as [-> | [i ->]].
      + right. unfold cell_at. simpl. rewrite row_after_column, nth_insert_new; auto.
      + left. now exists (r, i).
    - intros p outside. apply (wall_outside _ _ _ column_keeps_rectangle). now rewrite same_rows.
  Qed.

  Lemma legal_before_row : k <= length b -> legal (insert_row k b) -> legal b.
  Proof.
    intros stretched%row_stretches. pose proof (skip_increasing k). pose proof id_increasing.
    eauto using was_legal.
  Qed.

  Lemma legal_before_column : k <= width b -> legal (insert_column k b) -> legal b.
  Proof.
    intros stretched%column_stretches. pose proof (skip_increasing k). pose proof id_increasing.
    eauto using was_legal.
  Qed.
End Insertion.

Lemma row_changes_nothing b k :
  legal b -> k <= length b ->
  legal (insert_row k b) /\ forall result, answer (insert_row k b) result <-> answer b result.
Proof.
  intros is_legal stretched%(row_stretches b k (proj1 is_legal)).
  pose proof (row_keeps_rectangle b k (proj1 is_legal)).
  pose proof (skip_increasing k). pose proof id_increasing.
  split; eauto using still_legal, same_answer.
Qed.

Lemma column_changes_nothing b k :
  legal b -> k <= width b ->
  legal (insert_column k b) /\ forall result, answer (insert_column k b) result <-> answer b result.
Proof.
  intros is_legal stretched%(column_stretches b k (proj1 is_legal)).
  pose proof (column_keeps_rectangle b k (proj1 is_legal)).
  pose proof (skip_increasing k). pose proof id_increasing.
  split; eauto using still_legal, same_answer.
Qed.
