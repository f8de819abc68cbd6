"""Write a checkpoint into the package: `python -m training.export CHECKPOINT`."""

import io
from pathlib import Path

import click
import onnx
import torch
from safetensors.torch import load_file, save
from torch import Tensor

from quizprep.grading.prose.model.download import model_folder
from quizprep.grading.prose.model.entailment import GRAPH
from quizprep.grading.prose.model.inputs import hypothesis_block, premise_block
from quizprep.grading.prose.model.merging import (
    ADAPTER,
    BLOCK_SIZE,
    is_quantised,
    merged_weights,
    needs_blocks,
)
from quizprep.grading.prose.model.weights import WIDTH
from training import network

_INPUTS = (
    "premise", "premise_buckets", "premise_pooling", "hypotheses", "buckets", "visible", "pooling",
    "starts",
)  # fmt: skip


class Reader(torch.nn.Module):
    """One premise and its hypotheses. The weights are inputs, so that the graph holds none."""

    def __init__(self, names: list[str]) -> None:
        super().__init__()
        self.names = names

    def forward(self, *tensors: Tensor) -> tuple[Tensor, Tensor]:
        given = dict(zip((*_INPUTS, *self.names), tensors, strict=True))

        def linear(inputs: Tensor, name: str) -> Tensor:
            if needs_blocks(name) or not is_quantised(name):
                return inputs @ given[name] + given[f"{name}.bias"]
            # All rows are rounded on one scale, so a token with large states would blur the rest.
            sizes = inputs.abs().amax(1, keepdim=True)
            return (inputs / sizes) @ given[name] * sizes + given[f"{name}.bias"]

        attentions = [
            network.Attention(given["premise_buckets"]),
            network.Attention(given["buckets"], given["visible"], 0, given["starts"]),
        ]
        embedded = [given["premise"], given["hypotheses"]]
        last, matching = network.encode(embedded, attentions, given, linear)
        matches = network.match_logits(
            network.subjects(given["pooling"], matching[1], linear),
            network.subjects(given["premise_pooling"], matching[0], linear),
        )
        return network.scores(last[0], linear).sigmoid(), matches.sigmoid()


def write_graph() -> None:
    weights = merged_weights(model_folder())
    shapes = {
        name: (array[0].size, len(array)) if needs_blocks(name) else array.shape
        for name, array in weights.items()
        if not name.endswith(".scales")
    }
    model = _traced(shapes)
    graph = model.graph
    for node in graph.node:
        if node.op_type == "MatMul" and is_quantised(name := node.input[1]):
            node.op_type, node.domain = "DynamicQuantizeMatMul", "com.microsoft"
            node.input.append(f"{name}.scales")
        if node.op_type == "DynamicQuantizeMatMul" and needs_blocks(name):
            node.op_type = "MatMulNBits"
            inputs, outputs = shapes[name]
            settings = {"K": inputs, "N": outputs, "bits": 8, "block_size": BLOCK_SIZE}
            settings["accuracy_level"] = 4  # Multiply in 8 bits too.
            node.attribute.extend(onnx.helper.make_attribute(*pair) for pair in settings.items())
    model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    del graph.input[len(_INPUTS) :]
    for name, array in weights.items():
        tensor = graph.initializer.add(name=name, dims=array.shape)
        tensor.data_type = onnx.helper.np_dtype_to_tensor_dtype(array.dtype)
        tensor.data_location = onnx.TensorProto.EXTERNAL
        tensor.external_data.add(key="location", value="supplied-on-loading")
    GRAPH.write_bytes(model.SerializeToString())


def _traced(shapes: dict[str, tuple[int, ...]]) -> onnx.ModelProto:
    premise = premise_block([[5, 6], [7, 8, 9]])
    block = hypothesis_block(premise, [[[5, 6, 7], [8]]])
    sample = [
        torch.zeros(len(premise.tokens), WIDTH),
        *map(torch.from_numpy, (premise.buckets, premise.pooling)),
        torch.zeros(len(block.tokens), WIDTH),
        *map(torch.from_numpy, (block.buckets, block.visible, block.pooling)),
        torch.tensor([0, 5]),
    ]
    axes = {name: [*range(one.dim())] for name, one in zip(_INPUTS, sample, strict=True)}
    axes |= {"premise": [0], "hypotheses": [0], "probabilities": [0], "matches": [0, 1]}
    written = io.BytesIO()
    torch.onnx.export(
        Reader([*shapes]),
        (*sample, *map(torch.ones, shapes.values())),
        written,
        input_names=[*_INPUTS, *shapes],
        output_names=["probabilities", "matches"],
        dynamic_axes=axes,
        opset_version=20,
        dynamo=False,
    )
    return onnx.load_from_string(written.getvalue())


@click.command()
@click.argument("checkpoint", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--graph", is_flag=True, help="Write the graph too, after a change to the network.")
def main(checkpoint: Path, graph: bool) -> None:
    averages = {
        name.removeprefix("average/"): tensor.half()
        for name, tensor in load_file(checkpoint).items()
        if name.startswith("average/")
    }
    ADAPTER.write_bytes(save(averages))
    if graph:
        write_graph()


if __name__ == "__main__":
    main()
