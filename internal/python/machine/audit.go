package machine

import (
	"errors"

	"example.test/lastmove.git/internal/base/budget"
	"example.test/lastmove.git/internal/game"
	outcomes "example.test/lastmove.git/internal/theory/value"
)

// An audit checks that what calls leave in the globals is only a memo: a position must have the same moves
// as it has from the globals as the file left them.
//
// Without its memo a call may take far longer. So the audit earns steps as the rules run, and checks
// every call that it can pay for. That is every call of rules whose memo saves little, and of any small game.
type audit struct {
	rules  *Rules // nil until it is first needed
	moves  game.Moves
	credit int64
	needed int64 // the credit to save up, since a call has used up half as much in vain
}

// ErrNoMemo is what a failed audit matches.
var ErrNoMemo = errors.New("the rules give other moves here than they would in a first call, " +
	"since earlier calls have changed a global; a memo's key must hold all that its value depends on, " +
	"and all else that changes belongs in the position")

const firstCredit = 20_000_000

func (r *Rules) expandAudited(b *budget.Budget, p game.Pos, side game.Side, to *game.Moves) (outcomes.Outcome, error) {
	a, first, before := &r.audit, to.Len(), r.stepsSoFar()
	ending, err := r.expand(b, p, side, to)
	if err != nil {
		return ending, err
	}
	if a.rules == nil {
		if err := r.beginAudit(b); err != nil {
			to.Truncate(first)
			return outcomes.None, err
		}
	}
	const perCall = 64
	if a.credit += (r.stepsSoFar()-before)*3/2 + perCall; a.credit < a.needed {
		return ending, nil
	}
	expected, err := a.expand(b, p, side)
	if errors.Is(err, errOutOfSteps) || errors.Is(err, budget.ErrLimit) || b.Context().Err() != nil {
		return ending, nil
	}
	if err == nil && expected == ending && a.agrees(to, first, ending) {
		return ending, nil
	}
	to.Truncate(first)
	return outcomes.None, r.game.Moves.Errorf("%w", ErrNoMemo)
}

// beginAudit copies the machine as the file left it, and counts that memory as its own.
func (r *Rules) beginAudit(b *budget.Budget) error {
	size := r.floor.roomy().size()
	if size > max(b.Left(), freeBytes) {
		return b.UsedUp("copying the globals, to check the script's memo", 0)
	}
	r.audit.rules, r.audit.credit = r.pristine(), firstCredit
	r.audit.rules.isSilent = true
	r.auditBytes = size
	r.settleAccount()
	return nil
}

func (a *audit) expand(b *budget.Budget, p game.Pos, side game.Side) (outcomes.Outcome, error) {
	before := a.rules.stepsSoFar()
	a.rules.lastStep = before + a.credit
	a.moves.Truncate(0)
	ending, err := a.rules.expand(b, p, side, &a.moves)
	a.rules.Restore()
	spent := a.rules.stepsSoFar() - before
	if a.credit -= spent; err != nil {
		a.needed = 2 * spent
	}
	return ending, err
}

// agrees reports whether a list, from its move first on, is the audit's.
func (a *audit) agrees(list *game.Moves, first int, ending outcomes.Outcome) bool {
	if ending != outcomes.None {
		return !a.rules.game.IsScored || list.Points == a.moves.Points
	}
	if list.Len()-first != a.moves.Len() {
		return false
	}
	for i := range a.moves.Len() {
		isAlike := a.moves.Gain(i) == list.Gain(first+i) && a.moves.Again(i) == list.Again(first+i)
		if !isAlike || !game.SameParts(a.moves.AppendLeaves(nil, i), list.AppendLeaves(nil, first+i)) {
			return false
		}
	}
	return true
}
