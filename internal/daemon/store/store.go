// Package store keeps the daemon's state in one bbolt file, and is the lock
// that keeps a second daemon off the same game.
//
// Values are JSON behind a checksum. A file that is damaged, or that a newer
// release wrote, is refused before anything opens it for writing.
package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"hash/maphash"

	bolt "go.etcd.io/bbolt"

	"chessuhc/director"
	"chessuhc/internal/daemon/reconcile"
	"chessuhc/internal/daemon/recorder"
)

// Store is an open state file.
type Store struct {
	db *bolt.DB
}

// Saver commits a record whenever it has changed in a way that matters.
type Saver struct {
	Store *Store
	seed  maphash.Seed
	saved uint64 // the digest of the last commit
}

// NewSaver returns a Saver whose first Save always commits.
func NewSaver(s *Store) *Saver { return &Saver{Store: s, seed: maphash.MakeSeed()} }

// Save is Commit if one is due, and reports whether it was.
func (s *Saver) Save(r *Record, h recorder.Stretch) (committed bool, err error) {
	digest, err := r.digest(s.seed)
	if err != nil || digest == s.saved {
		return false, err
	}
	if err := s.Store.Commit(r, h); err != nil {
		return false, err
	}
	s.saved = digest
	return true, nil
}

var (
	metaBucket    = []byte("meta")
	mailBucket    = []byte("mail")
	historyBucket = []byte("history")
	formatKey     = []byte("format")
	valueKey      = []byte("value")
)

// Close releases the file and its lock.
func (s *Store) Close() error { return s.db.Close() }

// Commit puts r on disk, with h added to the history: all of it, or none.
func (s *Store) Commit(r *Record, h recorder.Stretch) error {
	err := s.db.Update(func(tx *bolt.Tx) error {
		for name, section := range r.sections() {
			if err := put(tx, []byte(name), valueKey, section); err != nil {
				return err
			}
		}
		return errors.Join(putMail(tx, r.Mail), putHistory(tx, h))
	})
	if err != nil {
		return fmt.Errorf("save the game to %s: %w", s.db.Path(), err)
	}
	return nil
}

func putMail(tx *bolt.Tx, mail map[director.UUID]reconcile.Mail) error {
	var gone [][]byte
	_ = tx.Bucket(mailBucket).ForEach(func(player, _ []byte) error {
		if _, kept := mail[director.UUID(player)]; !kept {
			gone = append(gone, player)
		}
		return nil
	})
	for _, player := range gone {
		if err := tx.Bucket(mailBucket).Delete(player); err != nil {
			return err
		}
	}
	for player, m := range mail {
		if err := put(tx, mailBucket, []byte(player), m); err != nil {
			return err
		}
	}
	if bucket := tx.Bucket(mailBucket); bucket.Sequence() != uint64(len(mail)) {
		return bucket.SetSequence(uint64(len(mail))) // for each to count against
	}
	return nil
}

func putHistory(tx *bolt.Tx, h recorder.Stretch) error {
	if h.Fresh {
		if err := tx.DeleteBucket(historyBucket); err != nil {
			return err
		}
	}
	bucket, err := tx.CreateBucketIfNotExists(historyBucket)
	if err != nil || len(h.Moments)+len(h.Frames)+len(h.Said) == 0 {
		return err
	}
	bucket.FillPercent = 1 // it is only ever appended to
	n, err := bucket.NextSequence()
	if err != nil {
		return err
	}
	return put(tx, historyBucket, binary.BigEndian.AppendUint64(nil, n), h)
}

// History reads the current game's, a commit's worth at a time.
func (s *Store) History(each func(recorder.Stretch)) error {
	return s.db.View(func(tx *bolt.Tx) error {
		return tx.Bucket(historyBucket).ForEach(func(key, sealed []byte) error {
			var h recorder.Stretch
			err := unseal(key, sealed, &h)
			each(h)
			return err
		})
	})
}

// Written is how many bytes the commits have put on disk since Open.
func (s *Store) Written() int64 {
	stats := s.db.Stats()
	return stats.TxStats.GetPageAlloc()
}

// put leaves a value alone when it has not changed: bbolt would rewrite its pages.
func put(tx *bolt.Tx, bucketName, key []byte, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	bucket, err := tx.CreateBucketIfNotExists(bucketName)
	if err != nil {
		return err
	}
	data = binary.BigEndian.AppendUint32(data, checksum(key, data))
	if bytes.Equal(bucket.Get(key), data) {
		return nil
	}
	return bucket.Put(key, data)
}

func checksum(key, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE(key), crc32.IEEETable, data)
}

func unseal(key, sealed []byte, value any) error {
	end := len(sealed) - crc32.Size
	if end < 0 || binary.BigEndian.Uint32(sealed[end:]) != checksum(key, sealed[:end]) {
		return errors.New("wrong checksum")
	}
	if value == nil {
		return nil
	}
	return json.Unmarshal(sealed[:end], value)
}
