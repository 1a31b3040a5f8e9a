(* Moving the rows and columns of a board apart, with empty cells in the gaps, keeps its moves.
   Insertion.v shows that a new row and a new column are both cases of this. *)
From Coq Require Import Lia.
From Shisen Require Import Rules Moves Elbow.

Definition increasing (f : nat -> nat) : Prop := forall i j, i < j <-> f i < f j.

Lemma increasing_equal f i j : increasing f -> f i = f j <-> i = j.
Proof. intros grows. pose proof (grows i j). pose proof (grows j i). lia. Qed.

Lemma increasing_between f i x j : increasing f -> between (f i) (f x) (f j) <-> between i x j.
Proof. unfold increasing, between. intros grows. now rewrite <- !grows. Qed.

Section Stretch.
  (* Where each old row and column goes, and the size of the new board. *)
  Variables (new_row new_column : nat -> nat) (rows columns : nat).
  Hypotheses (rows_in_order : increasing new_row) (columns_in_order : increasing new_column).

  Definition moved (p : place) : place := (new_row (fst p), new_column (snd p)).
  Definition inside (p : place) : Prop := fst p < rows /\ snd p < columns.

  Record stretches (b b' : board) : Prop := {
    old_cells : forall p, cell_at b' (moved p) = cell_at b p;
    new_cells : forall p', inside p' -> (exists p, p' = moved p) \/ cell_at b' p' = Empty;
    no_more_cells : forall p', ~ inside p' -> cell_at b' p' = Wall
  }.

  Lemma moved_equal p q : moved p = moved q <-> p = q.
  Proof.
    destruct p, q. unfold moved. simpl. now rewrite !pair_equal_spec, !increasing_equal.
  Qed.

  Section OneBoard.
    Variables b b' : board.
    Hypothesis stretched : stretches b b'.

    Lemma tile_inside p' l : cell_at b' p' = Tile l -> inside p'.
    Proof.
      intros tile. assert (inside p' \/ ~ inside p') as [| outside] by (unfold inside; lia); auto.
      now rewrite (no_more_cells _ _ stretched _ outside) in tile.
    Qed.

    Lemma tile_moved p' l :
      cell_at b' p' = Tile l <-> exists p, p' = moved p /\ cell_at b p = Tile l.
    Proof.
      split.
      - intros tile. destruct (new_cells _ _ stretched p' (tile_inside _ _ tile)) as [[p ->] |].
        + exists p. now rewrite <- (old_cells _ _ stretched).
        + congruence.
      - intros (p & -> & tile). now rewrite (old_cells _ _ stretched).
    Qed.

    Lemma moved_tile_inside p l : cell_at b p = Tile l -> inside (moved p).
    Proof. rewrite <- (old_cells _ _ stretched). apply tile_inside. Qed.

    Lemma same_letters l : occurs b' l <-> occurs b l.
    Proof. unfold occurs. setoid_rewrite tile_moved. firstorder eauto. Qed.

    Lemma still_twice l : occurs_twice b l -> occurs_twice b' l.
    Proof.
      intros (p & q & differ & both). exists (moved p), (moved q).
      rewrite moved_equal. split; trivial. intros x. rewrite tile_moved. setoid_rewrite both. split.
      - intros (y & -> & [-> | ->]); auto.
      - intros [-> | ->]; eauto.
    Qed.

    Lemma was_twice l : occurs_twice b' l -> occurs_twice b l.
    Proof.
      intros (p' & q' & differ & both).
      destruct (proj1 (tile_moved p' l)) as (p & -> & _); [apply both; auto |].
      destruct (proj1 (tile_moved q' l)) as (q & -> & _); [apply both; auto |].
      exists p, q. split; [congruence |]. intros x.
      now rewrite <- (old_cells _ _ stretched), both, !moved_equal.
    Qed.

    Lemma same_row_open r c1 c2 :
      new_row r < rows -> new_column c1 < columns -> new_column c2 < columns ->
      row_open b' (new_row r) (new_column c1) (new_column c2) <-> row_open b r c1 c2.
    Proof.
      intros r_fits c1_fits c2_fits. split; intros open x inner.
      - rewrite <- (old_cells _ _ stretched). now apply open, increasing_between.
      - destruct (new_cells _ _ stretched (new_row r, x)) as [[[y c] [= _ ->]] |]; trivial.
        + unfold inside, between in *. simpl. lia.
        + apply increasing_between, open in inner; trivial.
          now rewrite <- (old_cells _ _ stretched) in inner.
    Qed.

    Lemma same_column_open c r1 r2 :
      new_column c < columns -> new_row r1 < rows -> new_row r2 < rows ->
      column_open b' (new_column c) (new_row r1) (new_row r2) <-> column_open b c r1 r2.
    Proof.
      intros c_fits r1_fits r2_fits. split; intros open x inner.
      - rewrite <- (old_cells _ _ stretched). now apply open, increasing_between.
      - destruct (new_cells _ _ stretched (x, new_column c)) as [[[r y] [= -> _]] |]; trivial.
        + unfold inside, between in *. simpl. lia.
        + apply increasing_between, open in inner; trivial.
          now rewrite <- (old_cells _ _ stretched) in inner.
    Qed.

    Lemma same_elbow p q l :
      cell_at b p = Tile l -> cell_at b q = Tile l -> elbow b' (moved p) (moved q) <-> elbow b p q.
    Proof.
      intros [? ?]%moved_tile_inside [? ?]%moved_tile_inside. destruct p as [r1 c1], q as [r2 c2].
      simpl in *. rewrite same_row_open, same_column_open, !increasing_equal by trivial.
      now rewrite <- (old_cells _ _ stretched (r1, c2)).
    Qed.

    Lemma same_moves l : removable b' l <-> removable b l.
    Proof.
      rewrite !removable_elbow. split.
      - intros (p' & q' & differ & tile_p & tile_q & joined).
        apply tile_moved in tile_p as (p & -> & tile_p), tile_q as (q & -> & tile_q).
        exists p, q. now rewrite <- moved_equal, <- (same_elbow p q l).
      - intros (p & q & differ & tile_p & tile_q & joined). exists (moved p), (moved q).
        now rewrite moved_equal, !(old_cells _ _ stretched), (same_elbow p q l).
    Qed.

    Lemma stretches_after_move l : stretches (remove_pair l b) (remove_pair l b').
    Proof.
      destruct stretched as [old new outer]. split; intros p; rewrite !cell_at_remove.
      - now rewrite old.
      - intros [| ->]%new; auto.
      - now intros ->%outer.
    Qed.
  End OneBoard.

  Lemma same_orders order : forall b b', stretches b b' -> clears b' order <-> clears b order.
  Proof.
    induction order as [| l rest IH]; intros b b' stretched.
    - split; inversion 1; constructor; intros l.
      + now rewrite <- (same_letters b b').
      + now rewrite (same_letters b b').
    - specialize (IH _ _ (stretches_after_move b b' stretched l)).
      pose proof (same_moves b b' stretched l). split; inversion 1; constructor; tauto.
  Qed.

  Lemma same_answer b b' result : stretches b b' -> answer b' result <-> answer b result.
  Proof.
    intros stretched. pose proof (fun order => same_orders order b b' stretched) as same.
    destruct result; simpl; now setoid_rewrite same.
  Qed.

  Lemma still_legal b b' :
    stretches b b' -> (forall row, In row b' -> length row = columns) -> legal b -> legal b'.
  Proof.
    intros stretched rectangle (_ & [l tile] & pairs). repeat split.
    - destruct b' as [| top others]; [easy |].
      intros row member. unfold width. rewrite !rectangle; simpl; auto.
    - exists l. now apply (same_letters b b').
    - intros k tile'. now apply (still_twice b b'), pairs, (same_letters b b').
  Qed.

  Lemma was_legal b b' :
    stretches b b' -> (forall row, In row b -> length row = width b) -> legal b' -> legal b.
  Proof.
    intros stretched rectangle (_ & [l tile] & pairs). repeat split; trivial.
    - exists l. now apply (same_letters b b').
    - intros k tile'. now apply (was_twice b b'), pairs, (same_letters b b').
  Qed.
End Stretch.
