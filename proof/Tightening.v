(* Taking the empty rows and columns out of a board, one by one, ends at a tight board. *)
From Coq Require Import Lia.
From Shisen Require Import Terms Stretch Insertion.

Definition delete {A} (k : nat) (xs : list A) : list A := firstn k xs ++ skipn (S k) xs.

Lemma insert_deleted {A} (default : A) : forall k xs,
  k < length xs -> insert k (nth k xs default) (delete k xs) = xs.
Proof.
  induction k as [| k IH]; intros [| x xs] fits; try easy.
  change (x :: insert k (nth k xs default) (delete k xs) = x :: xs).
  f_equal. apply IH, le_S_n, fits.
Qed.

Lemma delete_length {A} k (xs : list A) : k < length xs -> S (length (delete k xs)) = length xs.
Proof. intros fits. unfold delete. rewrite app_length, firstn_length, skipn_length. lia. Qed.

Lemma search (P Q : nat -> Prop) n :
  (forall i, P i \/ Q i) -> (exists i, i < n /\ P i) \/ (forall i, i < n -> Q i).
Proof.
  intros either. induction n as [| n [(i & fits & found) | before]].
  - now right.
  - left. exists i. auto.
  - destruct (either n); [left; eauto | right]. intros i fits.
    destruct (Nat.eq_dec i n) as [-> |]; trivial. apply before. lia.
Qed.

(* Of n lines with m cells each, one is empty, or each has a piece. *)
Lemma find_empty_line (at_ : nat -> nat -> cell) n m :
  (exists i, i < n /\ forall j, j < m -> at_ i j = Empty) \/
  (forall i, i < n -> exists j, j < m /\ at_ i j <> Empty).
Proof.
  apply search. intros i. apply or_comm, search. intros j.
  destruct (at_ i j); auto; now left.
Qed.

Lemma width_of_rectangle (b : board) columns :
  (forall row, In row b -> length row = columns) -> b <> [] -> width b = columns.
Proof. destruct b; [easy |]. intros rectangle _. apply rectangle. now left. Qed.

Lemma rectangle_by_columns (b : board) columns :
  (forall row, In row b -> length row = columns) -> rectangle b.
Proof.
  intros lengths row member. rewrite (width_of_rectangle b columns); auto. now intros ->.
Qed.

Section OneLine.
  Variables (b : board) (k : nat).
  Hypothesis is_legal : legal b.

  Lemma row_length r : r < length b -> length (nth r b []) = width b.
  Proof. intros fits. now apply is_legal, nth_In. Qed.

  Lemma without_row :
    k < length b -> (forall c, c < width b -> cell_at b (k, c) = Empty) ->
    exists a, legal a /\ k <= length a /\ b = insert_row k a /\
              length a + width a < length b + width b.
  Proof.
    intros fits empty. set (a := delete k b).
    pose proof (delete_length k b fits) as shorter. pose proof (insert_deleted [] k b fits) as back.
    fold a in shorter, back.
    assert (lengths : forall row, In row a -> length row = width b).
    { intros row member. apply is_legal. rewrite <- back. now apply in_before_insert. }
    assert (blank : nth k b [] = repeat Empty (width b)).
    { apply (nth_ext _ _ Wall Empty); rewrite row_length by trivial.
      - now rewrite repeat_length.
      - intros c c_fits. rewrite nth_repeat. now apply empty. }
    assert (same_width : width a = width b).
    { apply width_of_rectangle; trivial. intros none.
      destruct is_legal as (_ & (l & [r c] & tile) & _).
      assert (inside (length b) (width b) (r, c)) as [r_fits c_fits]
        by (apply (tile_in_rectangle b _ _ l); [apply is_legal | trivial]).
      rewrite none in shorter. simpl in *. replace r with k in tile by lia.
      now rewrite empty in tile. }
    assert (whole : b = insert_row k a) by (unfold insert_row; now rewrite same_width, <- blank).
    exists a. split; [| repeat split; trivial; lia].
    apply (legal_before_row a k); [eapply rectangle_by_columns; eauto | lia | now rewrite <- whole].
  Qed.

  Lemma without_column :
    k < width b -> (forall r, r < length b -> cell_at b (r, k) = Empty) ->
    exists a, legal a /\ k <= width a /\ b = insert_column k a /\
              length a + width a < length b + width b.
  Proof.
    intros fits empty. set (a := map (delete k) b).
    assert (same_rows : length a = length b) by apply map_length.
    assert (lengths : forall row, In row a -> length row = width b - 1).
    { intros row (old & <- & member%is_legal)%in_map_iff. pose proof (delete_length k old). lia. }
    assert (narrower : width a = width b - 1).
    { apply width_of_rectangle; trivial. unfold a. now destruct b. }
    assert (whole : b = insert_column k a).
    { unfold insert_column, a. rewrite map_map, <- (map_id b) at 1. apply map_ext_in.
      intros row (r & r_fits & <-)%(In_nth _ _ []). rewrite <- (empty r r_fits).
      symmetry. apply insert_deleted. simpl. now rewrite row_length. }
    exists a. split; [| repeat split; trivial; lia].
    apply (legal_before_column a k);
      [eapply rectangle_by_columns; eauto | lia | now rewrite <- whole].
  Qed.
End OneLine.

Lemma has_tight_board b : legal b -> exists t, legal t /\ tight t /\ spread t b.
Proof.
  remember (length b + width b) as size eqn:measure. revert b measure.
  induction size as [size IH] using lt_wf_ind. intros b -> is_legal.
  destruct (find_empty_line (fun r c => cell_at b (r, c)) (length b) (width b))
    as [(k & fits & empty) | rows_used].
  { destruct (without_row b k is_legal fits empty) as (a & legal_a & k_fits & whole & smaller).
    destruct (IH _ smaller a eq_refl legal_a) as (t & ? & ? & ?).
    exists t. rewrite whole. auto using spread_row. }
  destruct (find_empty_line (fun c r => cell_at b (r, c)) (width b) (length b))
    as [(k & fits & empty) | columns_used].
  { destruct (without_column b k is_legal fits empty) as (a & legal_a & k_fits & whole & smaller).
    destruct (IH _ smaller a eq_refl legal_a) as (t & ? & ? & ?).
    exists t. rewrite whole. auto using spread_column. }
  exists b. unfold tight. auto using spread_none.
Qed.

Lemma spread_keeps_answer t b :
  legal t -> spread t b -> legal b /\ forall result, answer b result <-> answer t result.
Proof.
  intros is_legal. induction 1 as [| b k _ [legal_b same] fits | b k _ [legal_b same] fits].
  - easy.
  - destruct (row_changes_nothing b k legal_b fits) as [? step]. split; trivial.
    intros result. now rewrite step.
  - destruct (column_changes_nothing b k legal_b fits) as [? step]. split; trivial.
    intros result. now rewrite step.
Qed.

Lemma answer_of_tight_board b :
  legal b ->
  exists t, legal t /\ tight t /\ spread t b /\ forall result, answer b result <-> answer t result.
Proof.
  intros (t & legal_t & is_tight & is_spread)%has_tight_board. exists t.
  destruct (spread_keeps_answer t b legal_t is_spread). auto.
Qed.
