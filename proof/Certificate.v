(* A certificate outlasts every move, so a board that has one is never cleared. *)
From Shisen Require Import Terms Moves.

Lemma removable_among letters b l : In l letters -> removable b l -> removable (only letters b) l.
Proof.
  intros member.
  apply removable_on_emptier; intros p here; unfold only; rewrite cell_at_map, here; trivial.
  now destruct (in_dec Nat.eq_dec l letters).
Qed.

Lemma only_after_remove letters b l :
  ~ In l letters -> only letters (remove_pair l b) = only letters b.
Proof.
  intros outsider. unfold only, remove_pair. rewrite map_cells_twice.
  apply map_ext, map_ext. intros [| |k]; trivial.
  destruct (Nat.eqb_spec k l) as [-> |]; trivial. now destruct (in_dec Nat.eq_dec l letters).
Qed.

Lemma certificate_after_move b letters l :
  certificate b letters -> removable b l -> certificate (remove_pair l b) letters.
Proof.
  intros [not_empty stuck] can.
  assert (outsider : ~ In l letters).
  { intros member. now apply (stuck l member), removable_among. }
  split; trivial. intros k member. rewrite only_after_remove, occurs_after_remove by trivial.
  destruct (stuck k member). repeat split; congruence.
Qed.

Lemma certificate_impossible b letters : certificate b letters -> answer b None.
Proof.
  intros certified order cleared. induction cleared as [b no_tile | b l rest can _ IH].
  - destruct certified as [not_empty stuck], letters as [| l others]; [easy |].
    apply (no_tile l), stuck. now left.
  - now apply IH, certificate_after_move.
Qed.
