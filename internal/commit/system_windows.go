package commit

import (
	"errors"
	"io/fs"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// lockFile locks one byte far past the end, since a locked byte cannot be read.
func lockFile(path string) (*os.File, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = os.Create(path)
	}
	if err != nil {
		return nil, err
	}
	// Where a file system has no locks, Apply still notices another run's writes.
	_ = windows.LockFileEx(windows.Handle(file.Fd()), windows.LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &windows.Overlapped{OffsetHigh: math.MaxInt32})
	return file, nil
}

// keepOwner has nothing to do: a new file inherits its folder's permissions.
func keepOwner(*os.File, fs.FileInfo) {}

// hardLinks returns how many names a file has, or 0 if that is not known.
func hardLinks(path string) int {
	file, err := os.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	var info windows.ByHandleFileInformation
	if err := windows.GetFileInformationByHandle(windows.Handle(file.Fd()), &info); err != nil {
		return 0
	}
	return int(info.NumberOfLinks)
}
