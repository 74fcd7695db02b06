//! Solves the linear equations of a weighted graph: for each node, the weighted differences to its neighbours add up
//! to a given value.
//!
//! Conjugate gradients are quick where all nodes are a few steps apart, but need a step for each node of a chain, as
//! the versions of an engine form. So the nodes of chains are eliminated exactly first.

use std::collections::BTreeMap;

/// A node with more neighbours than this is never eliminated.
const MAX_NEIGHBOURS_TO_ELIMINATE: usize = 32;

/// The square of the relative error at which conjugate gradients stop, and a square that counts as zero.
const RELATIVE_TOLERANCE: f64 = 3e-14;
const NEGLIGIBLE: f64 = 1e-27;

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub(super) one: usize,
    pub(super) other: usize,
    pub(super) weight: f64,
}

/// Each node's neighbours, with the weights of the edges to them.
type Neighbours = Vec<BTreeMap<usize, f64>>;

/// A node whose value follows from those of the neighbours that it had when it was taken out.
struct Eliminated {
    node: usize,
    total_weight: f64,
    /// Each neighbour with its share of the total weight.
    shares: Vec<(usize, f64)>,
}

/// The Laplacian matrix of a connected graph, prepared for solving.
pub(super) struct Laplacian {
    eliminated: Vec<Eliminated>,
    /// The edges between the other nodes, and each node's sum of their weights.
    edges: Vec<Edge>,
    diagonal: Vec<f64>,
}

impl Laplacian {
    pub(super) fn new(nodes: usize, edges: &[Edge]) -> Self {
        let mut neighbours: Neighbours = vec![BTreeMap::new(); nodes];
        for &edge in edges {
            add_edge(&mut neighbours, edge);
        }
        let eliminated = eliminate_chains(&mut neighbours);

        let mut edges = Vec::new();
        for (one, own) in neighbours.iter().enumerate() {
            edges.extend(
                own.range(one..)
                    .map(|(&other, &weight)| Edge { one, other, weight }),
            );
        }
        Self {
            eliminated,
            edges,
            diagonal: neighbours.iter().map(|own| own.values().sum()).collect(),
        }
    }

    /// The vector that the matrix turns into `target`. Only differences matter, so both have their means taken out.
    pub(super) fn solve(&self, target: Vec<f64>) -> Vec<f64> {
        let mut target = centred(target);
        let mut own_parts = Vec::new();
        for step in &self.eliminated {
            let own = std::mem::take(&mut target[step.node]);
            for &(neighbour, share) in &step.shares {
                target[neighbour] += share * own;
            }
            own_parts.push(own / step.total_weight);
        }

        let mut solution = self.solve_by_gradients(target);
        for (step, own_part) in self.eliminated.iter().zip(own_parts).rev() {
            let shares = step.shares.iter();
            let mean: f64 = shares
                .map(|&(neighbour, share)| share * solution[neighbour])
                .sum();
            solution[step.node] = mean + own_part;
        }
        centred(solution)
    }

    /// Solves for the nodes that were not eliminated, by conjugate gradients with the diagonal as preconditioner.
    fn solve_by_gradients(&self, target: Vec<f64>) -> Vec<f64> {
        let precondition = |residual: &[f64]| -> Vec<f64> {
            let divide = |(value, &own): (&f64, &f64)| if own > 0.0 { value / own } else { 0.0 };
            residual.iter().zip(&self.diagonal).map(divide).collect()
        };
        let mut residual = target;
        let mut solution = vec![0.0; residual.len()];
        let mut direction = precondition(&residual);
        let mut size = dot(&residual, &direction);
        let small_enough = (size * RELATIVE_TOLERANCE).max(NEGLIGIBLE);

        for _ in 0..2 * solution.len() {
            if size <= small_enough {
                break;
            }
            let change = self.times(&direction);
            let length = size / dot(&direction, &change);
            add_scaled(&mut solution, &direction, length);
            add_scaled(&mut residual, &change, -length);

            let mut next_direction = precondition(&residual);
            let next_size = dot(&residual, &next_direction);
            add_scaled(&mut next_direction, &direction, next_size / size);
            (direction, size) = (next_direction, next_size);
        }
        solution
    }

    fn times(&self, vector: &[f64]) -> Vec<f64> {
        let mut product = vec![0.0; vector.len()];
        for edge in &self.edges {
            let pull = edge.weight * (vector[edge.one] - vector[edge.other]);
            product[edge.one] += pull;
            product[edge.other] -= pull;
        }
        product
    }
}

fn add_edge(neighbours: &mut Neighbours, Edge { one, other, weight }: Edge) {
    *neighbours[one].entry(other).or_default() += weight;
    *neighbours[other].entry(one).or_default() += weight;
}

/// Takes out every node that can go without making the graph denser.
fn eliminate_chains(neighbours: &mut Neighbours) -> Vec<Eliminated> {
    let mut eliminated = Vec::new();
    let mut waiting = Vec::from_iter(0..neighbours.len());
    while let Some(node) = waiting.pop() {
        if is_cheap_to_eliminate(neighbours, node) {
            waiting.extend(neighbours[node].keys());
            eliminated.push(eliminate(neighbours, node));
        }
    }
    eliminated
}

/// Whether a node has neighbours, and joining them all takes no more new edges than its own.
fn is_cheap_to_eliminate(neighbours: &Neighbours, node: usize) -> bool {
    let own = &neighbours[node];
    let mut new_edges = own.keys().flat_map(|&one| {
        let later = own.range(one + 1..);
        later.filter(move |(other, _)| !neighbours[one].contains_key(other))
    });
    (1..=MAX_NEIGHBOURS_TO_ELIMINATE).contains(&own.len()) && new_edges.nth(own.len()).is_none()
}

/// Replaces a node's edges with edges between its neighbours that have the same effect.
fn eliminate(neighbours: &mut Neighbours, node: usize) -> Eliminated {
    let own = std::mem::take(&mut neighbours[node]);
    let total_weight: f64 = own.values().sum();
    for (&one, one_weight) in &own {
        neighbours[one].remove(&node);
        for (&other, other_weight) in own.range(one + 1..) {
            let weight = one_weight * other_weight / total_weight;
            add_edge(neighbours, Edge { one, other, weight });
        }
    }
    Eliminated {
        node,
        total_weight,
        shares: own
            .into_iter()
            .map(|(neighbour, weight)| (neighbour, weight / total_weight))
            .collect(),
    }
}

fn dot(one: &[f64], other: &[f64]) -> f64 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

pub(super) fn add_scaled(sum: &mut [f64], vector: &[f64], factor: f64) {
    for (sum, value) in sum.iter_mut().zip(vector) {
        *sum += factor * value;
    }
}

fn centred(vector: Vec<f64>) -> Vec<f64> {
    let mean = vector.iter().sum::<f64>() / vector.len() as f64;
    vector.into_iter().map(|value| value - mean).collect()
}
