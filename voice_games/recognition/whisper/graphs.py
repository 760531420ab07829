"""Whisper's published weights, in two graphs that suit a short answer.

As published, the encoder takes 30 seconds of sound whatever was said, and the decoder unpacks its
whole output matrix for every token of one text. Here the encoder takes any length, the matrix stays
packed, and a mask lets one pass of the decoder score many texts.
"""

import re
import sys
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from voice_games.core.errors import reason
from voice_games.recognition.whisper.files import DECODER_FILE, ENCODER_FILE, LAYERS, MEMORIES

HEADS, WIDTH = 8, 512
HEAD_WIDTH = WIDTH // HEADS
_CONTRIBUTED = "com.microsoft"


def rebuild(published: Path, folder: Path) -> None:
    weights = _weights(published / ENCODER_FILE, "encoder.") | _weights(
        published / DECODER_FILE, ""
    )
    (folder / ENCODER_FILE).write_bytes(_encoder(_Graph(weights)))
    (folder / DECODER_FILE).write_bytes(_decoder(_Graph(weights)))


def _weights(file: Path, prefix: str = "") -> dict[str, Any]:
    """By their names in the original model. The export left the matrices with mere numbers."""
    graph = onnx.load_model_from_string(file.read_bytes()).graph
    found = {each.name: numpy_helper.to_array(each) for each in graph.initializer}
    branches = [
        branch.g for node in graph.node if node.op_type == "If" for branch in node.attribute
    ]
    for node in (node for each in (graph, *branches) for node in each.node):
        if node.op_type == "MatMulInteger":
            name = ".".join(node.name.split("/")[1:-1])
            for part in ("quantized", "scale", "zero_point"):
                found[f"{name}.weight_{part}"] = found[node.input[1].replace("quantized", part)]
    return {prefix + re.sub("^model.|_merged_0", "", name): each for name, each in found.items()}


class _Graph:
    """Each method adds nodes, and returns the name of their result."""

    def __init__(self, weights: dict[str, Any]) -> None:
        self.weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []
        self._names = (f"n{number}" for number in count())

    def op(self, kind: str, *inputs: Any, name: str = "", **attributes: Any) -> str:
        """An input is a result's name, or a constant."""
        names = [each if isinstance(each, str) else self._constant(each) for each in inputs]
        name = name or next(self._names)
        self._nodes.append(helper.make_node(kind, names, [name], **attributes))
        return name

    def unpacked(self, name: str) -> Any:
        packed, scale, zero = self.packed(name)
        return (packed.astype(np.float32) - zero) * scale

    def packed(self, name: str) -> tuple[Any, Any, Any]:
        """Unsigned, since some processors overflow on signed bytes, and give other results."""
        parts = ("quantized", "scale", "zero_point")
        packed, scale, zero = (self.weights[f"{name}.weight_{part}"] for part in parts)
        if packed.dtype == np.int8:
            packed, zero = (each.view(np.uint8) ^ np.uint8(128) for each in (packed, zero))
        return packed, scale, zero

    def linear(self, x: str, name: str) -> str:
        bias = [self.weights[key] for key in [f"{name}.bias"] if key in self.weights]
        return self.op("DynamicQuantizeMatMul", x, *self.packed(name), *bias, domain=_CONTRIBUTED)

    def norm(self, x: str, name: str) -> str:
        weights = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.op("LayerNormalization", x, *weights)

    def heads(self, x: str, name: str) -> str:
        split = self.op("Reshape", self.linear(x, name), [-1, HEADS, HEAD_WIDTH])
        return self.op("Transpose", split, perm=[1, 2, 0] if "k_proj" in name else [1, 0, 2])

    def memory(self, x: str, name: str) -> tuple[str, str]:
        return self.heads(x, f"{name}.k_proj"), self.heads(x, f"{name}.v_proj")

    def attention(self, x: str, name: str, keys: str, values: str, mask: str = "") -> str:
        queries = self.op("Mul", self.heads(x, f"{name}.q_proj"), np.float32(HEAD_WIDTH**-0.5))
        scores = self.op("MatMul", queries, keys)
        shares = self.op("Softmax", self.op("Add", scores, mask) if mask else scores)
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        return self.linear(self.op("Reshape", mixed, [-1, WIDTH]), f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        inner = self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1")
        return self.op("Add", x, self.linear(self.gelu(inner), f"{layer}.fc2"))

    def gelu(self, x: str) -> str:
        return self.op("Gelu", x, domain=_CONTRIBUTED)

    def finished(self, whole_numbers: list[str], numbers: list[str], outputs: list[str]) -> bytes:
        def declared(names: list[str], kind: int) -> list[onnx.ValueInfoProto]:
            return [helper.make_tensor_value_info(name, kind, None) for name in names]

        inputs = declared(whole_numbers, TensorProto.INT64) + declared(numbers, TensorProto.FLOAT)
        results = declared(outputs, TensorProto.FLOAT)
        graph = helper.make_graph(self._nodes, "whisper", inputs, results, self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_CONTRIBUTED, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        return bytes(model.SerializeToString())

    def _constant(self, value: Any) -> str:
        self._constants.append(numpy_helper.from_array(np.asarray(value), next(self._names)))
        return str(self._constants[-1].name)


def _encoder(graph: _Graph) -> bytes:
    """From a spectrogram to what each layer of the decoder will attend to."""
    x = "spectrogram"
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = graph.unpacked(name), graph.weights[f"{name}.bias"]
        x = graph.gelu(graph.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = graph.op("Transpose", graph.op("Reshape", x, [WIDTH, -1]))
    places = graph.op("Gather", graph.weights["encoder.embed_positions.weight"], "positions")
    x = graph.op("Add", x, places)
    for layer in (f"encoder.layers.{number}" for number in range(LAYERS)):
        normed, own = graph.norm(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        x = graph.op("Add", x, graph.attention(normed, own, *graph.memory(normed, own)))
        x = graph.feed_forward(x, layer)
    x = graph.norm(x, "encoder.layer_norm")
    for number in range(LAYERS):
        keys, values = graph.memory(x, f"decoder.layers.{number}.encoder_attn")
        graph.op("Identity", keys, name=f"sound_k{number}")
        graph.op("Identity", values, name=f"sound_v{number}")
    return graph.finished(["positions"], ["spectrogram"], [f"sound_{name}" for name in MEMORIES])


def _decoder(graph: _Graph) -> bytes:
    """From tokens to the log probabilities of what follows each. `mask` says what each can see."""
    table, scale, zero = graph.packed("decoder.embed_tokens")
    words = graph.op("DequantizeLinear", graph.op("Gather", table, "tokens"), scale, zero)
    places = graph.op("Gather", graph.weights["decoder.embed_positions.weight"], "positions")
    x = graph.op("Add", words, places)
    for number in range(LAYERS):
        layer = f"decoder.layers.{number}"
        normed, own = graph.norm(x, f"{layer}.self_attn_layer_norm"), f"{layer}.self_attn"
        keys, values = graph.memory(normed, own)
        keys = graph.op("Concat", f"past_k{number}", keys, axis=2, name=f"k{number}")
        values = graph.op("Concat", f"past_v{number}", values, axis=1, name=f"v{number}")
        x = graph.op("Add", x, graph.attention(normed, own, keys, values, "mask"))
        normed = graph.norm(x, f"{layer}.encoder_attn_layer_norm")
        sound = f"sound_k{number}", f"sound_v{number}"
        x = graph.op("Add", x, graph.attention(normed, f"{layer}.encoder_attn", *sound))
        x = graph.feed_forward(x, layer)
    x = graph.norm(x, "decoder.layer_norm")
    scores = graph.op("DynamicQuantizeMatMul", x, table.T, scale, zero, domain=_CONTRIBUTED)
    graph.op("LogSoftmax", scores, name="next")
    remembered = [f"{source}_{name}" for source in ("sound", "past") for name in MEMORIES]
    return graph.finished(["tokens", "positions"], ["mask", *remembered], ["next", *MEMORIES])


if __name__ == "__main__":
    try:
        rebuild(Path(sys.argv[1]), Path(sys.argv[2]))
    except Exception as error:
        sys.exit(reason(error))
