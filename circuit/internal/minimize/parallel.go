package minimize

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// InParallel shares independent tasks among the processors. Once the context is cancelled it starts no more.
func InParallel(ctx context.Context, tasks int, do func(task int)) {
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range min(tasks, runtime.GOMAXPROCS(0)) {
		workers.Add(1)
		go func() {
			defer workers.Done()
			for ctx.Err() == nil {
				task := int(taken.Add(1)) - 1
				if task >= tasks {
					return
				}
				do(task)
			}
		}()
	}
	workers.Wait()
}
