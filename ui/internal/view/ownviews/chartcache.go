package ownviews

import (
	"fmt"
	"sync"

	"tris/display/scene"
	"tris/ui/internal/machine/own"
	"tris/ui/internal/view/graph"
)

// A view is drawn at every beat, and a layout takes milliseconds.
var (
	charts         cache[chartSpec, *chart]
	pinnedLayouts  cache[pinning, graph.Layout]
	focusedLayouts cache[focusing, graph.Layout]
)

// cache keeps the latest results of a pure function.
type cache[K comparable, V any] struct {
	mutex   sync.Mutex
	results map[K]V
}

func (c *cache[K, V]) get(key K, work func() V) V {
	const most = 32
	c.mutex.Lock()
	defer c.mutex.Unlock()
	result, known := c.results[key]
	if !known {
		if c.results == nil || len(c.results) == most {
			c.results = map[K]V{}
		}
		result = work()
		c.results[key] = result
	}
	return result
}

func chartOf(spec chartSpec) *chart { return charts.get(spec, func() *chart { return newChart(spec) }) }

type focusing struct {
	layout *scene.Rect // its first bubble, which no other layout shares
	node   int
}

type pinning struct {
	chart  *chart
	places string
}

// shares has the user's places by node.
func (c *chart) shares(places map[string]own.Place) map[int]scene.Point {
	shares := map[int]scene.Point{}
	for node := range c.states {
		if at, placed := places[c.name(node)]; placed && c.whole() {
			shares[node] = scene.Pt(at.X, at.Y)
		}
	}
	return shares
}

// pinned lays the chart out round the user's places.
func (c *chart) pinned(places map[string]own.Place) graph.Layout {
	shares := c.shares(places)
	if len(shares) == 0 {
		return c.layout
	}
	return pinnedLayouts.get(pinning{c, fmt.Sprint(shares)}, func() graph.Layout { return graph.Pin(c.graph, c.layout.Size, shares) })
}
