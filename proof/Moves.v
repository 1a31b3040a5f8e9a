(* What a move does to a board. Above all, it never blocks another move. *)
From Shisen Require Import Rules.

Lemma cell_at_map f b p : f Wall = Wall -> cell_at (map (map f) b) p = f (cell_at b p).
Proof.
  intros wall. unfold cell_at. rewrite <- (map_nth f), wall, <- (map_nth (map f)). reflexivity.
Qed.

Lemma map_cells_twice (f g : cell -> cell) (b : board) :
  map (map f) (map (map g) b) = map (map (fun x => f (g x))) b.
Proof. rewrite map_map. apply map_ext. intros row. apply map_map. Qed.

Lemma cell_at_remove l b p :
  cell_at (remove_pair l b) p =
  match cell_at b p with Tile k => if k =? l then Empty else Tile k | x => x end.
Proof. unfold remove_pair. rewrite cell_at_map by reflexivity. now destruct (cell_at b p). Qed.

Lemma tile_after_remove l b p k :
  cell_at (remove_pair l b) p = Tile k <-> cell_at b p = Tile k /\ k <> l.
Proof.
  rewrite cell_at_remove. destruct (cell_at b p) as [| |j]; try easy.
  destruct (Nat.eqb_spec j l); intuition congruence.
Qed.

Lemma occurs_after_remove l b k : occurs (remove_pair l b) k <-> occurs b k /\ k <> l.
Proof. unfold occurs. setoid_rewrite tile_after_remove. firstorder. Qed.

Lemma remove_commutes k l b : remove_pair k (remove_pair l b) = remove_pair l (remove_pair k b).
Proof.
  unfold remove_pair. rewrite !map_cells_twice. apply map_ext, map_ext. intros [| |j]; trivial.
  destruct (j =? l) eqn:is_l, (j =? k) eqn:is_k; now rewrite ?is_l, ?is_k.
Qed.

Lemma removable_occurs b l : removable b l -> occurs b l.
Proof. intros (p & _ & _ & tile & _). now exists p. Qed.

Lemma removable_on_emptier b b' l :
  (forall p, cell_at b p = Empty -> cell_at b' p = Empty) ->
  (forall p, cell_at b p = Tile l -> cell_at b' p = Tile l) ->
  removable b l -> removable b' l.
Proof.
  intros emptier same_tiles (p & q & differ & tile_p & tile_q & joined).
  assert (open : forall x y, segment b x y -> segment b' x y).
  { destruct 1; constructor; auto. }
  exists p, q. repeat split; auto.
  destruct joined as [straight | (corner & first & empty & second)].
  - left. auto.
  - right. exists corner. auto.
Qed.

Lemma still_removable b k l : k <> l -> removable b k -> removable (remove_pair l b) k.
Proof.
  intros differ. apply removable_on_emptier; intros p here.
  - now rewrite cell_at_remove, here.
  - now apply tile_after_remove.
Qed.
