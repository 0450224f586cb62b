"""The application in process, with a short way to call each operation."""


class Api:
    def __init__(self, app):
        self.app = app
        self.http = app.test_client()

    def post(self, path, **body):
        response = self.http.post(path, json=body)
        assert response.status_code == 200, response.text
        return response.json if response.is_json else response.text

    def refused(self, path, status=422, **body):
        return problem(self.http.post(path, json=body), status)

    def moves(self, position, dice, **more):
        return self.post("/v1/moves", position=position, dice=dice, **more)

    def notations(self, position, dice, **more):
        return {move["notation"] for move in self.moves(position, dice, **more)["moves"]}

    def validate(self, position, dice, move):
        return self.post("/v1/moves/validate", position=position, dice=dice, move=move)

    def verdict(self, position, dice, move):
        """The notation of a legal move, or the reason code of an illegal one."""
        answer = self.validate(position, dice, move)
        return answer["move"]["notation"] if answer["legal"] else answer["reason"]["code"]

    def cube(self, position, **more):
        return self.post("/v1/cube", position=position, **more)["cube"]

    def result(self, position):
        return self.post("/v1/result", position=position)["result"]

    def convert(self, position, **more):
        return self.post("/v1/positions/convert", position=position, **more)

    def act(self, position, player, type, dice=None, accepted_by=None, **action):
        more = {"accepted_by": accepted_by} if accepted_by else {}
        if action.get("cause") in ("time", "absence"):
            more["relayed"] = False
        action = {"type": type, **action}
        body = {"position": position, "player": player, "dice": dice, "action": action, **more}
        response = self.http.post("/v1/actions", json=body)
        return response.json if response.status_code == 200 else problem(response, 422)

    def replay(self, record):
        if isinstance(record, dict):
            return self.post("/v1/records/replay", record=record)
        response = self.http.post("/v1/records/replay", data=record, content_type="text/plain")
        assert response.status_code == 200, response.text
        return response.json

    def export(self, record, form):
        return self.post("/v1/records/export", record=record, format=form)


def problem(response, status):
    assert response.status_code == status, response.text
    assert response.content_type == "application/problem+json"
    assert response.json["status"] == status
    return response.json
