"""The yardstick: a bare Flask view that only parses the JSON body."""

from flask import Flask, request

app = Flask(__name__)


@app.route("/v1/moves", methods=["GET", "POST"])
def parse():
    if request.method == "POST":
        request.get_json()
    return {}
