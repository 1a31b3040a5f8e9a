(* Writes the proved solver as OCaml. ExtrOcamlBasic lends it OCaml's booleans, options, pairs and
   lists. Numbers stay Coq's own, so none can overflow. *)
From Coq Require Import ExtrOcamlBasic.
From Shisen Require Import Solver.

Extraction "extracted.ml" solve.
