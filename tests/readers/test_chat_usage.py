import pytest

from eatif.readers.dialects.openai import split_prompt


@pytest.mark.parametrize(
    ("prompt", "read", "written", "fresh"), [(1000, 600, 300, 100), (700, 600, 300, 100), (100, 600, 300, 100)]
)
def test_a_cache_count_that_does_not_fit_in_the_prompt_is_apart_from_it(prompt, read, written, fresh):
    usage = split_prompt(prompt, 0, read, written)
    assert (usage.input, usage.cache_read, usage.cache_write) == (fresh, read, written)
