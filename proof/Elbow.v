(* Seen from one of its two tiles, every path runs along a row and then along a column. So there is
   no corner to search for, and a path uses only the rows and columns of its tiles. *)
From Coq Require Import Lia.
From Shisen Require Import Rules.

Definition row_open b r c1 c2 := forall c, between c1 c c2 -> cell_at b (r, c) = Empty.
Definition column_open b c r1 r2 := forall r, between r1 r r2 -> cell_at b (r, c) = Empty.

Definition elbow (b : board) (p q : place) : Prop :=
  let (r1, c1) := p in
  let (r2, c2) := q in
  (r1 = r2 \/ c1 = c2 \/ cell_at b (r1, c2) = Empty) /\
  row_open b r1 c1 c2 /\ column_open b c2 r1 r2.

Lemma elbow_path b p q : elbow b p q -> path b p q.
Proof.
  destruct p as [r1 c1], q as [r2 c2]. intros ([-> | [-> | empty]] & row & column).
  - left. now constructor.
  - left. now constructor.
  - right. exists (r1, c2). repeat split; trivial; now constructor.
Qed.

Lemma between_symmetric i x j : between i x j -> between j x i.
Proof. unfold between. tauto. Qed.

Lemma between_split i x j m : between i x j -> between i x m \/ x = m \/ between m x j.
Proof. unfold between. lia. Qed.

Lemma segment_elbow b p q : segment b p q -> elbow b p q.
Proof. destruct 1; repeat split; auto; intros x inner; unfold between in inner; lia. Qed.

(* Two segments on one line make a single one, even if the second turns back. *)
Lemma path_elbow b p q : path b p q -> elbow b p q \/ elbow b q p.
Proof.
  intros [straight | (corner & first & empty & second)]; [left; now apply segment_elbow |].
  destruct first as [r c1 c | c r1 r]; inversion second; subst.
  - left. apply segment_elbow. constructor. intros x inner.
    destruct (between_split _ _ _ c inner) as [| [-> |]]; auto.
  - left. repeat split; auto.
  - right. repeat split; auto; intros x inner; auto using between_symmetric.
  - left. apply segment_elbow. constructor. intros x inner.
    destruct (between_split _ _ _ r inner) as [| [-> |]]; auto.
Qed.

Lemma removable_elbow b l :
  removable b l <->
  exists p q, p <> q /\ cell_at b p = Tile l /\ cell_at b q = Tile l /\ elbow b p q.
Proof.
  split; intros (p & q & differ & tile_p & tile_q & joined).
  - destruct (path_elbow b p q joined); [exists p, q | exists q, p]; auto.
  - exists p, q. auto using elbow_path.
Qed.
