(* A greedy solver that can be run. It is proved in SolverCorrect.v, and extracted as it stands. *)
From Coq Require Import Bool.
From Shisen Require Import Rules.

(* Joins the lists that f makes of each element and its index, which starts at i. *)
Fixpoint collect {A B} (f : nat -> A -> list B) (i : nat) (xs : list A) : list B :=
  match xs with
  | [] => []
  | x :: rest => f i x ++ collect f (S i) rest
  end.

Definition tiles (b : board) : list (letter * place) :=
  collect (fun r => collect (fun c x => match x with Tile l => [(l, (r, c))] | _ => [] end) 0) 0 b.

Definition places (all : list (letter * place)) (l : letter) : list place :=
  map snd (filter (fun tile => fst tile =? l) all).

Definition same_place (p q : place) : bool := (fst p =? fst q) && (snd p =? snd q).

Definition is_empty (b : board) (p : place) : bool :=
  match cell_at b p with Empty => true | _ => false end.

Definition all_between (i j : nat) (test : nat -> bool) : bool :=
  forallb test (seq (S (min i j)) (max i j - S (min i j))).

(* Along the row of p, then along the column of q. *)
Definition connects (b : board) (p q : place) : bool :=
  let (r1, c1) := p in
  let (r2, c2) := q in
  ((r1 =? r2) || ((c1 =? c2) || is_empty b (r1, c2))) &&
  (all_between c1 c2 (fun c => is_empty b (r1, c)) &&
   all_between r1 r2 (fun r => is_empty b (r, c2))).

Definition any_connect (b : board) (ends : list place) : bool :=
  existsb (fun p => existsb (fun q => negb (same_place p q) && connects b p q) ends) ends.

Definition smallest_move (b : board) (all : list (letter * place)) : option letter :=
  find (fun l => any_connect b (places all l)) (seq 0 (S (list_max (map fst all)))).

(* Coq must see that the recursion ends, so it counts down the moves that may still be made. *)
Fixpoint play (max_moves : nat) (b : board) : option (list letter) :=
  match tiles b with
  | [] => Some []
  | all =>
      match max_moves, smallest_move b all with
      | S fewer, Some l => option_map (cons l) (play fewer (remove_pair l b))
      | _, _ => None
      end
  end.

Definition solve (b : board) : option (list letter) := play (length (tiles b)) b.
