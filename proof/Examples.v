(* Boards with known answers. A definition that nothing meets, or everything does, fails here. *)
From Coq Require Import Ascii String.
From Shisen Require Import Terms Solver SolverCorrect Theorems.
Local Open Scope string_scope.

Definition letter_of (x : ascii) : letter := nat_of_ascii x - nat_of_ascii "A".
Definition cell_of (x : ascii) : cell :=
  if Ascii.eqb x "." then Empty else if Ascii.eqb x "*" then Wall else Tile (letter_of x).
Definition word (text : string) : list letter := map letter_of (list_ascii_of_string text).
Definition rows : list string -> board := map (fun text => map cell_of (list_ascii_of_string text)).

Lemma legal_by_listing b :
  Forall (fun row => List.length row = width b) b -> map fst (tiles b) <> [] ->
  Forall (fun l => match places (tiles b) l with [p; q] => same_place p q = false | _ => False end)
         (map fst (tiles b)) ->
  legal b.
Proof.
  rewrite !Forall_forall. intros rectangle not_empty pairs. repeat split; trivial.
  - destruct (map fst (tiles b)) as [| l others] eqn:letters; [easy |].
    exists l. apply in_letters. rewrite letters. now left.
  - intros l pair%in_letters%pairs. pose proof (in_places b l) as listed.
    destruct (places (tiles b) l) as [| p [| q [|]]]; try easy. exists p, q. split.
    + apply different_places. now rewrite pair.
    + intros x. rewrite <- listed. simpl. intuition.
Qed.

Definition solved (texts : list string) (result : option string) : Prop :=
  legal (rows texts) /\ answer (rows texts) (option_map word result).

Lemma answer_by_solver b result : solve b = result -> answer b result.
Proof. intros <-. apply solver_is_exact. Qed.

Ltac compute_answer :=
  split; [apply legal_by_listing | apply answer_by_solver]; vm_compute; now repeat constructor.

(* The four samples of the problem. *)
Example sample_1 : solved ["DBA"; "C*A"; "CDB"] (Some "ABCD").
Proof. compute_answer. Qed.
Example sample_2 : solved ["NRYN"; "ARYA"] (Some "RYAN").
Proof. compute_answer. Qed.
Example sample_3 : solved [".ZI."; "M.**"; "MZU."; ".IU."] (Some "MUZI").
Proof. compute_answer. Qed.
Example sample_4 : solved ["AB"; "BA"] None.
Proof. compute_answer. Qed.

Example two_bends : solved ["..."; "A*A"] None.
Proof. compute_answer. Qed.
Example blocked_corners : solved ["*A"; "A*"] None.
Proof. compute_answer. Qed.
Example freed_letter_goes_first : solved ["ABA"; "CBC"] (Some "BAC").
Proof. compute_answer. Qed.

Example lone_tile : ~ legal (rows ["A."]).
Proof.
  intros (_ & _ & pairs). destruct (pairs 0) as (p & q & differ & both); [now exists (0, 0) |].
  assert (alone : forall x, x = p \/ x = q -> (0, 0) = x) by now intros x [|]%both%in_places.
  apply differ. rewrite <- (alone p), <- (alone q); auto.
Qed.

Example crossed_pairs : certificate (rows ["ABC"; "BAC"]) (word "AB").
Proof.
  split; [easy |]. intros l member. rewrite <- in_letters, <- any_connect_spec.
  destruct member as [<- | [<- | []]]; compute; intuition discriminate.
Qed.

Example new_row : insert_row 1 (rows ["AB"; "BA"]) = rows ["AB"; ".."; "BA"].
Proof. reflexivity. Qed.
Example new_column : insert_column 2 (rows ["AB"; "BA"]) = rows ["AB."; "BA."].
Proof. reflexivity. Qed.

Example diagonal_is_tight : tight (rows ["A."; ".A"]).
Proof.
  split; intros [| [| i]] fits; [exists 0 | exists 1 | | exists 0 | exists 1 |];
    compute in *; try (split; [auto | discriminate]); now do 2 apply le_S_n in fits.
Qed.
Example gap_is_not_tight : ~ tight (rows ["A.A"]).
Proof.
  intros [_ columns]. destruct (columns 1) as ([| r] & fits & piece); [compute; auto | easy |].
  now apply le_S_n in fits.
Qed.
