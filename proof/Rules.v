(* The rules of the puzzle, and nothing else. Hold this file against the problem statement. *)
From Coq Require Export Arith List.
Export ListNotations.

(* A is 0, B is 1, and so on. Neither the alphabet nor the board has a largest size. *)
Definition letter := nat.
Inductive cell := Empty | Wall | Tile (l : letter).
Definition board := list (list cell).

(* A row and a column, counted from 0. No path may leave the board, so outside it is wall. *)
Notation place := (nat * nat)%type.
Definition cell_at (b : board) (p : place) : cell := nth (snd p) (nth (fst p) b []) Wall.

Definition width (b : board) : nat := length (hd [] b).
Definition occurs (b : board) (l : letter) : Prop := exists p, cell_at b p = Tile l.
Definition occurs_twice (b : board) (l : letter) : Prop :=
  exists p q, p <> q /\ forall x, cell_at b x = Tile l <-> x = p \/ x = q.

(* A rectangle with at least one pair, on which a letter that occurs, occurs exactly twice. *)
Definition legal (b : board) : Prop :=
  (forall row, In row b -> length row = width b) /\
  (exists l, occurs b l) /\
  (forall l, occurs b l -> occurs_twice b l).

(* A horizontal or vertical line, with only empty cells between its ends. *)
Definition between (i x j : nat) : Prop := i < x < j \/ j < x < i.
Inductive segment (b : board) : place -> place -> Prop :=
| horizontal r c1 c2 :
    (forall c, between c1 c c2 -> cell_at b (r, c) = Empty) -> segment b (r, c1) (r, c2)
| vertical c r1 r2 :
    (forall r, between r1 r r2 -> cell_at b (r, c) = Empty) -> segment b (r1, c) (r2, c).

(* One segment, or two that meet at an empty corner. *)
Definition path (b : board) (p q : place) : Prop :=
  segment b p q \/
  exists corner, segment b p corner /\ cell_at b corner = Empty /\ segment b corner q.

(* A move: if a path joins the two tiles of a letter, they may become empty cells. *)
Definition removable (b : board) (l : letter) : Prop :=
  exists p q, p <> q /\ cell_at b p = Tile l /\ cell_at b q = Tile l /\ path b p q.
Definition remove_pair (l : letter) (b : board) : board :=
  map (map (fun x => match x with Tile k => if k =? l then Empty else x | _ => x end)) b.

(* A clearing order: moves, one after another, that leave no tile. *)
Inductive clears : board -> list letter -> Prop :=
| clears_done b : (forall l, ~ occurs b l) -> clears b []
| clears_move b l rest : removable b l -> clears (remove_pair l b) rest -> clears b (l :: rest).

(* The first word is the second, or comes before it in a dictionary. *)
Inductive alphabetical : list letter -> list letter -> Prop :=
| by_end w : alphabetical [] w
| by_first k l v w : k < l -> alphabetical (k :: v) (l :: w)
| by_rest l v w : alphabetical v w -> alphabetical (l :: v) (l :: w).

(* The alphabetically first clearing order, or None for IMPOSSIBLE. *)
Definition answer (b : board) (result : option (list letter)) : Prop :=
  match result with
  | Some order => clears b order /\ forall other, clears b other -> alphabetical order other
  | None => forall order, ~ clears b order
  end.
