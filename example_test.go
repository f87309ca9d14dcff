package lastmove_test

import (
	"bytes"
	"context"
	"fmt"
	"log"

	lastmove "example.test/lastmove.git"
)

// Circle vs Triangle: the first player places the token, and wins from these cells.
func ExampleSolve_trail() {
	maze, err := lastmove.NewMap([]string{".**", "...", "*.*"}, lastmove.MapOptions{})
	if err != nil {
		log.Fatal(err)
	}
	answer, err := lastmove.Solve(context.Background(), lastmove.Game{Rules: lastmove.Trail, Map: maze}, lastmove.Ask{All: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Outcome, answer.Moves)
	// Output: win [2,3 3,2]
}

// Life Winner Bo: a stuck knight is a draw.
func ExampleSolve_piece() {
	for _, piece := range []lastmove.Piece{"king", "rook", "knight", "queen"} {
		game := lastmove.Game{Rules: piece, Board: lastmove.Rect(5, 5), Stuck: lastmove.Draw}
		answer, err := lastmove.Solve(context.Background(), game, lastmove.Ask{})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(piece, answer.Outcome)
	}
	// Output:
	// king loss
	// rook loss
	// knight draw
	// queen win
}

// Kayles: a turn knocks down one pin or two neighbours, which splits a row in two.
func ExampleFunc() {
	kayles := &lastmove.Func{Moves: func(p []int, to *lastmove.MoveList) {
		for hit := 1; hit <= 2; hit++ {
			for left := 0; left+hit <= p[0]; left++ {
				to.Split([]int{left}, []int{p[0] - hit - left})
			}
		}
	}}
	answer, err := lastmove.Solve(context.Background(), lastmove.Game{Rules: kayles, Piles: []lastmove.Place{"70"}}, lastmove.Ask{Grundy: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer.Grundy)
	// Output: 6
}

func ExampleSolver_Formula() {
	var solver lastmove.Solver
	formula, err := solver.Formula(context.Background(), lastmove.Game{Rules: lastmove.Piece("king")}, lastmove.OutcomeValue)
	if err != nil {
		log.Fatal(err)
	}
	claim, err := solver.Verify(context.Background(), "proof", bytes.NewReader(formula.Certificate))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(claim.Formula[0])
	// Output: lost exactly when x and y are both even
}
