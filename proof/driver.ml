(* Reads plain boards, and prints the extracted solver's answer to each. This file is not proved. *)
open Extracted

let rec nat_of_int n = if n = 0 then O else S (nat_of_int (n - 1))
let rec int_of_nat = function O -> 0 | S n -> 1 + int_of_nat n

let cell_of_char = function
  | '.' -> Empty
  | '*' -> Wall
  | 'A' .. 'Z' as letter -> Tile (nat_of_int (Char.code letter - Char.code 'A'))
  | other -> failwith (Printf.sprintf "%C is not a cell" other)

let char_of_letter letter = Char.chr (Char.code 'A' + int_of_nat letter)
let cells_of_text text = List.of_seq (Seq.map cell_of_char (String.to_seq text))
let read_row _ = Scanf.scanf " %s" cells_of_text
let read_board () = Scanf.scanf " %d %d" (fun rows _ -> Array.to_list (Array.init rows read_row))
let at_end () = Scanf.scanf " " (); Scanf.Scanning.end_of_input Scanf.Scanning.stdin

let () =
  while not (at_end ()) do
    match solve (read_board ()) with
    | Some order -> print_endline (String.of_seq (Seq.map char_of_letter (List.to_seq order)))
    | None -> print_endline "IMPOSSIBLE"
  done
