package problem

import lastmove "example.test/lastmove.git"

// Work is an amount of computing that is counted, not timed, and so is the same on every machine.
// Its unit takes about 50 ns.
type Work int64

// What other things cost, roughly.
const (
	workOfAByte   Work = 2      // of a case that is made
	workOfACall   Work = 200    // of read, solve or table
	workOfAReport Work = 10_000 // between two of the solver's reports of progress
)

// stepsOfAWork is how many steps of the machine make one unit.
const stepsOfAWork = 16

// Work returns all that the problem has done. That of the solver counts only within CountWork.
func (p *Problem) Work() Work { return p.work + Work(p.machine.Steps()/stepsOfAWork) }

// CountWork adds the solver's work to Work, until release is called.
// The solver keeps to one thread meanwhile, since several do more or less work as chance has it.
func (p *Problem) CountWork() (release func()) {
	threads, progress := p.solver.Threads, p.solver.Progress
	p.solver.Threads = 1
	p.solver.Progress = func(report lastmove.Progress) {
		p.work += workOfAReport
		if progress != nil {
			progress(report)
		}
	}
	return func() { p.solver.Threads, p.solver.Progress = threads, progress }
}
