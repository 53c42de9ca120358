"""The config.json of a shrunk model."""

import json

from tests.support.shrunk_models import shrunk_config
from tests.support.tiny_models import transformers

# For the families that are tried on every run.
_SHALLOW_TOWERS = {
    "aria": {"vision_config": {"num_hidden_layers": 1}},
    "llama4": {"vision_config": {"num_hidden_layers": 1}},
    "qwen3_5_moe": {"vision_config": {"depth": 1}},
}
_TIED_TO_THEIR_TOWERS = ("dots3_note", "inkling2", "inkling2_loop", "muse_spark")  # By their hidden size.


def shrunk_fields(family):
    """As transformers saves them, inside the family's multimodal wrapper if it has one."""
    from transformers.models.auto.configuration_auto import CONFIG_MAPPING_NAMES, model_type_to_module_name

    def saved(config):
        return json.loads(
            config.to_json_string(),
            object_hook=lambda each: float(each["__float__"]) if "__float__" in each else each,
        )

    fields = saved(shrunk_config(family))
    types = [each for each in CONFIG_MAPPING_NAMES if model_type_to_module_name(each) == family]
    for wrapper in sorted(types, key=len):
        if (
            family not in _TIED_TO_THEIR_TOWERS
            and "text_config" in transformers.CONFIG_MAPPING[wrapper].sub_configs
        ):
            return {"model_type": wrapper, "text_config": fields} | _SHALLOW_TOWERS.get(family, {})
    return fields
