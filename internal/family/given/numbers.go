package given

import (
	"cmp"
	"errors"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/base/diagnostic"
	"example.test/lastmove.git/internal/game"
	"example.test/lastmove.git/internal/input/printed"
	"example.test/lastmove.git/internal/input/text"
	"example.test/lastmove.git/internal/theory/value"
)

// Numbers is the name of the measure that a number is. If it is empty, a question for numbers tells which.
type Numbers string

var outcomes = [...]value.Outcome{printed.Lost: value.Loss, printed.Drawn: value.Draw, printed.Won: value.Win}

var (
	errMisere    = diagnostic.Optionf("misere", " does not apply to values that are given; they say who wins")
	errDistances = diagnostic.Optionf("value", " distance needs moves; values that are given are outcomes, "+
		"Grundy values or scores")
)

// check refuses a question that such numbers cannot answer.
func (n Numbers) check(asked value.Measure) error {
	switch {
	case asked == value.Distances || n == Numbers(value.Distances.String()):
		return errDistances
	case n != "" && asked != value.Outcomes && n != Numbers(asked.String()):
		return diagnostic.Errorf("{{value %s}} says what the numbers are, but this asks for {{value %s}}", n, asked)
	}
	return nil
}

// interpret returns the measure that is asked for, which check has allowed. An error follows the value, and a comma.
func (n Numbers) interpret(given printed.Value, asked value.Measure) (v game.Value, _ error) {
	meaning := cmp.Or(string(n), text.If(asked == value.Outcomes, "", asked.String()))
	isOutcomeMeant := meaning == "" || meaning == value.Outcomes.String()
	switch number := given.Number; {
	case given.Outcome != printed.NoOutcome && asked == value.Outcomes:
		v.Outcome = outcomes[given.Outcome]
	case given.Outcome != printed.NoOutcome:
		return v, diagnostic.Errorf("which is an outcome and no %s; ask for outcomes",
			text.If(asked == value.Grundy, "Grundy value", "score"))
	case meaning == "":
		return v, diagnostic.Errorf("which is a number; say what it means: {{value grundy}}, {{value score}}, " +
			"or {{value outcome}} if 1 is a win and 0 a loss")
	case isOutcomeMeant && number != 0 && number != 1:
		return v, diagnostic.Errorf("but as an outcome 1 is a win and 0 a loss; " +
			"for other numbers give {{value grundy}} or {{value score}}")
	case max(number, -number) > game.MaxScore:
		return v, errTooLarge
	case meaning == value.Scores.String():
		v = game.ScoreValue(number)
	case number < 0:
		return v, errors.New("but no Grundy value is negative")
	default:
		v = game.GrundyValue(number)
	}
	if asked == value.Outcomes {
		v.Number = 0
	}
	return v, nil
}

var errTooLarge = budget.Limitf("which is beyond 10^18, the limit")
