// Package input is the folder of readers: what users type, paste and save becomes data here.
//
//	text    bytes as lines and words, and users' text in messages
//	number  whole numbers of any size, such as 10^18+1
//	board   cells, barriers and steps, and the reader of maps
//	graph   adjacency, and one reader for each format of graph files
//	printed the values of a game, as a program has printed them
//
// A new file format goes into graph, or into board if it holds a map.
//
// It may import: base.
package input
