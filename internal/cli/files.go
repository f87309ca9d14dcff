package cli

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// cause drops the operation and the path from an error of the file system.
func cause(err error) error {
	var ofPath *fs.PathError
	var ofLink *os.LinkError
	if errors.As(err, &ofPath) {
		return ofPath.Err
	} else if errors.As(err, &ofLink) {
		return ofLink.Err
	}
	return err
}

// readFile hands a file, or standard input for -, to read, with the name that errors should use.
func readFile[T any](path string, read func(name string, r io.Reader) (T, error)) (none T, _ error) {
	if path == "-" {
		return read("stdin", os.Stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return none, fmt.Errorf("%s: cannot read it: %w", path, cause(err))
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return none, fmt.Errorf("%s: it is a folder; give a file", path)
	}
	return read(path, f)
}

// unfinished holds the paths of the temporary files that are being written.
var unfinished sync.Map

func removeUnfinished() {
	for path := range unfinished.Range {
		os.Remove(path.(string))
	}
}

// writeFile writes a file whole or not at all: an older one stays until the new one is complete.
func (a *app) writeFile(path string, write func(*bufio.Writer) error) (err error) {
	defer func() {
		if reason := cause(err); reason != err {
			err = fmt.Errorf("%s: cannot write it: %w", path, reason)
		}
	}()
	if path == "-" {
		return errors.New("- is standard input; give the name of a file to write")
	}
	fill := func(f *os.File) error {
		w := bufio.NewWriterSize(&output{a, f}, 64<<10)
		err := write(w)
		return cmp.Or(err, w.Flush())
	}
	target, old := path, fs.FileInfo(nil)
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if old, err = os.Stat(path); err == nil && !old.Mode().IsRegular() { // a device or a pipe cannot be replaced
		f, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(fill(f), f.Close())
	}
	temporary := filepath.Join(filepath.Dir(target), ".lastmove-"+rand.Text()[:10])
	f, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	unfinished.Store(temporary, true)
	defer unfinished.Delete(temporary)
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has permissions
	}
	if err = cmp.Or(fill(f), f.Sync(), f.Close()); err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		os.Remove(temporary)
	}
	return err
}

func (a *app) writeBytes(path string, data []byte) error {
	return a.writeFile(path, func(w *bufio.Writer) error {
		_, err := w.Write(data)
		return err
	})
}
