package lesson

import "context"

// Worker runs slow work away from the lesson's goroutine. The work hands each
// change to the lesson back through post.
type Worker func(work func(post func(change func())))

// inPlace is the Worker of a lesson with no window.
func inPlace(work func(post func(func()))) { work(func(change func()) { change() }) }

// job is background work that a newer wish may overtake.
type job struct{ cancel context.CancelFunc }

func (j *job) running() bool { return j.cancel != nil }

func (j *job) stop() {
	if j.running() {
		j.cancel()
		j.cancel = nil
	}
}

// start drops whatever the work posts once it has been stopped.
func (j *job) start(worker Worker, work func(ctx context.Context, post func(func()))) {
	j.stop()
	ctx, cancel := context.WithCancel(context.Background())
	j.cancel = cancel
	worker(func(post func(func())) {
		current := func(change func()) {
			post(func() {
				if ctx.Err() == nil {
					change()
				}
			})
		}
		work(ctx, current)
		current(j.stop)
	})
}
