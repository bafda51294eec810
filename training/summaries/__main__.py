"""Rebuilds the default method's model from the train parts of articles-en and scisumm-en.

python -m training.summaries DATA
"""

from pathlib import Path

from texminer.agents.summarization.methods.learned.model import PATH, save_model
from texminer.agents.summarization.methods.learned.trees import Forest
from training.arguments import data_parser
from training.summaries.boosting import splits_of
from training.summaries.examples import read_examples
from training.summaries.models import lend_vocabularies, train_phrases, train_sentences
from training.summaries.papers import Paper
from training.summaries.vocabulary import learn_vocabulary


def main(data: Path) -> None:
    papers = list(map(Paper, read_examples(data)))
    lend_vocabularies(papers)
    sentences = splits_of(train_sentences(papers))
    phrases = splits_of(train_phrases(papers, Forest(sentences)))
    save_model(PATH, learn_vocabulary(papers), sentences, phrases)
    print(f"Wrote {PATH.stat().st_size // 1000} kB from {len(papers)} papers to {PATH}")


if __name__ == "__main__":
    main(data_parser(__doc__).parse_args().data)
