package project

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/paramcat/paramcat/catalog/diag"
)

// maxWorkers bounds memory, since each worker may hold a large file.
const maxWorkers = 4

func inParallel(count int, task func(i int) error) error {
	errs := make([]error, count)
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for i := range count {
		group.Go(func() error {
			errs[i] = task(i)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	var problems diag.Diagnostics
	for _, err := range errs {
		problems.Add(err)
	}
	return problems.Err()
}

func eachInParallel(count int, task func(i int)) {
	_ = inParallel(count, func(i int) error {
		task(i)
		return nil
	})
}
