package index

import (
	"errors"

	"graph/graph"
	"graph/store"
)

// view is a state of the store, published or not.
type view interface {
	graph.Source
	Manifest() *store.Manifest
	Err() error
}

// despiteDamage tries again, without the segments at fault, whenever the store proves unreadable.
func despiteDamage(attempt func(known []*store.Damage) error) error {
	// More than one try, because a segment may just have been replaced by a newer one.
	const tries = 20
	var known []*store.Damage
	for {
		err := attempt(known)
		damage, ok := errors.AsType[*store.Damage](err)
		if !ok || len(known) == tries {
			return err
		}
		known = append(known, damage)
	}
}

// lend calls use. If the store proved damaged meanwhile, the answer, error or panic that came of it gives way to the damage.
func lend(v view, use func(view) error) (err error) {
	defer func() {
		if damage := v.Err(); damage != nil {
			_ = recover()
			err = damage
		}
	}()
	return use(v)
}
