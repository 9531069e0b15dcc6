// Package parallel works on several items of a list at a time. Results keep the order of the list.
package parallel

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/paramcat/paramcat/catalog/diag"
)

// maxWorkers bounds memory, since each worker may hold a large file.
const maxWorkers = 4

// Try returns the result of a task for each item. Its error has the faults of them all.
func Try[T, U any](items []T, task func(T) (U, error)) ([]U, error) {
	results := make([]U, len(items))
	errs := make([]error, len(items))
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), maxWorkers))
	for i, item := range items {
		group.Go(func() error {
			results[i], errs[i] = task(item)
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	var problems diag.Diagnostics
	for _, err := range errs {
		problems.Add(err)
	}
	return results, problems.Err()
}

// Map is [Try] for a task that cannot fail.
func Map[T, U any](items []T, task func(T) U) []U {
	results, _ := Try(items, func(item T) (U, error) { return task(item), nil })
	return results
}
