(* What the theorems speak of besides the rules: greedy play, certificates, insertion and tight
   boards. *)
From Shisen Require Export Rules.

(* Always take the smallest removable letter. Give up if tiles are left and none is removable. *)
Inductive greedy : board -> option (list letter) -> Prop :=
| greedy_done b : (forall l, ~ occurs b l) -> greedy b (Some [])
| greedy_stuck b l : occurs b l -> (forall k, ~ removable b k) -> greedy b None
| greedy_move b l rest :
    removable b l -> (forall k, removable b k -> l <= k) ->
    greedy (remove_pair l b) rest -> greedy b (option_map (cons l) rest).

(* The board on which only these letters and the walls stand. *)
Definition only (letters : list letter) (b : board) : board :=
  map (map (fun x => match x with
                     | Tile l => if in_dec Nat.eq_dec l letters then x else Empty
                     | _ => x
                     end)) b.

(* What is_certificate in bruteforce/answer_checker.cpp checks. *)
Definition certificate (b : board) (letters : list letter) : Prop :=
  letters <> [] /\ forall l, In l letters -> occurs b l /\ ~ removable (only letters b) l.

(* The new row or column has k old ones before it. *)
Definition insert {A} (k : nat) (x : A) (xs : list A) : list A := firstn k xs ++ x :: skipn k xs.
Definition insert_row (k : nat) (b : board) : board := insert k (repeat Empty (width b)) b.
Definition insert_column (k : nat) (b : board) : board := map (insert k Empty) b.

(* Every row and every column holds a tile or a wall. *)
Definition tight (b : board) : Prop :=
  (forall r, r < length b -> exists c, c < width b /\ cell_at b (r, c) <> Empty) /\
  (forall c, c < width b -> exists r, r < length b /\ cell_at b (r, c) <> Empty).

(* The second board is the first, with any number of empty rows and columns put in. *)
Inductive spread (t : board) : board -> Prop :=
| spread_none : spread t t
| spread_row b k : spread t b -> k <= length b -> spread t (insert_row k b)
| spread_column b k : spread t b -> k <= width b -> spread t (insert_column k b).
