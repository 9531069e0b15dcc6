//go:build unix

package commit

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

// lockFile locks the folder, since editors replace the file when they save it.
func lockFile(path string) (*os.File, error) {
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	// Where a file system has no locks, Apply still notices another run's writes.
	for {
		if err := unix.Flock(int(dir.Fd()), unix.LOCK_EX); !errors.Is(err, unix.EINTR) {
			return dir, nil
		}
	}
}

// keepOwner gives a new file the old file's owner, which matters when root runs
// paramcat, as in a container. For other users, a failure is harmless.
func keepOwner(file *os.File, old fs.FileInfo) {
	if stat, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = file.Chown(int(stat.Uid), int(stat.Gid))
	}
}

// hardLinks returns how many names a file has, or 0 if that is not known.
func hardLinks(path string) int {
	var stat unix.Stat_t
	if err := unix.Stat(path, &stat); err != nil {
		return 0
	}
	return int(stat.Nlink)
}
