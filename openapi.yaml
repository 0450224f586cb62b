openapi: 3.1.0
info:
  title: bgrules
  version: 3.1.0
  summary: A stateless referee for backgammon.
  description: |
    Send a position and a roll, and get the legal moves, the positions they lead to, the cube's
    legality and the game's result. The service judges legality; it does not advise.

    - **A whole match** is one string that you store: start at `/v1/matches`.
    - **Stateless.** A position holds all that there is to remember of a game, and any position that
      the service returns can be sent back unchanged. An XGID or a GNU Backgammon ID can stand in
      its place.
    - **Numbering.** Each player counts the points from their own side and moves from 24 towards 1.
      In a step, 25 is the bar and 0 is off. A `frame` lets an app use its own numbers.
    - **Requests are closed:** an unknown field is a 400. A body is read as JSON whatever its
      `Content-Type` says, and is at most 512 KiB, or 4 MiB for a replay. It may be sent with
      `Content-Encoding: gzip`.
    - **Answers are open:** later releases may add fields and codes. One goes only where users gain,
      as when it leaks, and the manual's page on upgrading then says so. `x-extensible-enum` lists
      today's codes.
    - **Errors** are RFC 9457 problem documents with a stable `code`. So are those that belong to
      no operation: 404, 405, 414, 417, 431, 501 and 505.
    - Every response has an `X-Request-ID` header: the caller's, sanitised, or a new one.
servers:
  - url: /
security: []
tags:
  - {name: moves, description: "List, judge and build moves."}
  - {name: fixed, description: "List, judge and build moves in an app's own numbers."}
  - {name: matches, description: Referee a whole match in one stored value.}
  - {name: games, description: Judge a game one action at a time.}
  - {name: positions, description: Convert and draw positions.}
  - {name: engines, description: Serve bots and test other engines.}
  - {name: records, description: Check and write recorded games.}
  - {name: batch, description: Many requests in one.}
  - {name: service, description: The service about itself.}

paths:
  /v1/moves:
    post:
      operationId: listMoves
      tags: [moves]
      summary: List the legal moves
      description: |
        One move for each distinct resulting position. Moves are sorted by the mover's checkers
        afterwards, compared from the bar down to the 1-point with fewer first, and then likewise
        by the opponent's. So moves of the rearmost checkers come first.

        With no legal move, `moves` is empty and `forfeit` says why. Once the game is over, and
        while a double awaits its answer, both are empty and `cube` says what comes next.
        Dice are needed except in those two cases and against a closed board.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MovesRequest"}
            examples:
              opening:
                summary: An opening 6-5
                value:
                  position:
                    board:
                      black: {"24": 2, "13": 5, "8": 3, "6": 5}
                      white: {"24": 2, "13": 5, "8": 3, "6": 5}
                    turn: black
                  dice: [6, 5]
              higherDie:
                summary: Either die can be played but not both
                value:
                  position:
                    board: {black: {"24": 1, "1": 2, "off": 12}, white: {"12": 2, "off": 13}}
                    turn: black
                  dice: [6, 5]
              forfeit:
                summary: On the bar, with the entry blocked
                value: {position: "XGID=-------------A-----b-----A:0:0:1:66:0:0:0:0:6"}
              noDice:
                summary: Refused for lack of a roll
                value: {position: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6"}
      responses:
        "200":
          description: The legal moves.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MoveList"}
              examples:
                opening: {$ref: "#/components/examples/listMovesOpening"}
                higherDie: {$ref: "#/components/examples/listMovesHigherDie"}
                forfeit: {$ref: "#/components/examples/listMovesForfeit"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                noDice: {$ref: "#/components/examples/listMovesNoDice"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}
    get:
      operationId: listMovesById
      tags: [moves]
      summary: List the legal moves of an ID, cacheably
      description: |
        The same answer as the POST gives, for a position ID such as an XGID, with the game's options
        as parameters. An unknown or repeated parameter is a 400.
      parameters:
        - name: position
          in: query
          required: true
          schema: {$ref: "#/components/schemas/PositionId", maxLength: 4096}
          examples:
            forced: {value: "XGID=------b-----bA---------bA-:0:0:1:61:0:0:0:0:6"}
            noDice: {value: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6"}
        - $ref: "#/components/parameters/Dice"
        - {name: notation, in: query, schema: {$ref: "#/components/schemas/NotationStyle"}}
        - {name: include, in: query, explode: false, schema: {$ref: "#/components/schemas/Include"}}
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/MaxCube"
        - $ref: "#/components/parameters/Crawford"
        - $ref: "#/components/parameters/Jacoby"
        - $ref: "#/components/parameters/Beavers"
        - $ref: "#/components/parameters/AutomaticDoubles"
        - $ref: "#/components/parameters/Backgammon"
        - $ref: "#/components/parameters/DeadCube"
        - $ref: "#/components/parameters/Opener"
      responses:
        "200":
          description: The legal moves.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MoveList"}
              examples:
                forced: {$ref: "#/components/examples/listMovesByIdForced"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "414": {$ref: "#/components/responses/UriTooLong"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                noDice: {$ref: "#/components/examples/listMovesNoDice"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/moves/validate:
    post:
      operationId: validateMove
      tags: [moves]
      summary: Judge a move
      description: |
        Give the `move` as notation, as steps, or as the board that it leaves. Every legal way to play
        the roll is accepted, in any order. An illegal move is a 200 with its `reason`. Notation that
        cannot be read is a 422.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ValidateRequest"}
            examples:
              steps:
                summary: A legal move as steps
                value:
                  position: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6
                  dice: [3, 1]
                  move: [{from: 6, to: 5}, {from: 8, to: 5}]
              stranded:
                summary: A move that leaves a die unplayable
                value: {position: "XGID=------b-----bA---------bA-:0:0:1:61:0:0:0:0:6", move: 13/7}
              unreadable:
                summary: Refused, because this is not notation
                value:
                  position: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6
                  dice: [3, 1]
                  move: 8 to 5
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Verdict"}
              examples:
                steps: {$ref: "#/components/examples/validateMoveSteps"}
                stranded: {$ref: "#/components/examples/validateMoveStranded"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                unreadable: {$ref: "#/components/examples/validateMoveUnreadable"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/moves/next:
    post:
      operationId: nextSteps
      tags: [moves]
      summary: Offer the next steps of a move
      description: |
        For drag and drop. Send the `steps` made so far, and get those that can follow and still end
        in a legal play. Steps that cannot end in one are a 422, whose `step` is the index of the
        first wrong one. With no legal move the answer is `complete` at once.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/NextRequest"}
            examples:
              deadEnd:
                summary: 13/7 is playable, but is not offered because it strands the 1
                value: {position: "XGID=------b-----bA---------bA-:0:0:1:61:0:0:0:0:6", steps: []}
              complete:
                summary: The whole roll is played
                value:
                  position: XGID=------b-----bA---------bA-:0:0:1:61:0:0:0:0:6
                  steps: [{from: 24, to: 18}, {from: 18, to: 17}]
              blocked:
                summary: Refused at its first step
                value:
                  position: XGID=------b-----bA---------bA-:0:0:1:61:0:0:0:0:6
                  steps: [{from: 24, to: 23}]
      responses:
        "200":
          description: Where the steps so far leave the player.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NextSteps"}
              examples:
                deadEnd: {$ref: "#/components/examples/nextStepsDeadEnd"}
                complete: {$ref: "#/components/examples/nextStepsComplete"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                blocked: {$ref: "#/components/examples/nextStepsBlocked"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/moves/graph:
    post:
      operationId: getStepGraph
      tags: [moves]
      summary: Give a whole turn as a graph of steps
      description: |
        Every legal way to play the roll, one die at a time, so that a board needs no other request
        between the roll and the finished move. Start at `nodes[0]`. Each node has a board and its
        `next` steps, and each step names the `node` that it leads to. At a `complete` node the move
        is made.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GraphRequest"}
            examples:
              forced:
                summary: One way to play the roll
                value: {position: "XGID=------b-----bA---------bA-:0:0:1:61:0:0:0:0:6"}
              doublePending:
                summary: Refused, because a double awaits its answer
                value: {position: "XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:0:0:6", dice: [3, 1]}
      responses:
        "200":
          description: The graph.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/StepGraph"}
              examples:
                forced: {$ref: "#/components/examples/getStepGraphForced"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                doublePending: {$ref: "#/components/examples/getStepGraphDoublePending"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/fixed/moves:
    post:
      operationId: listFixedMoves
      tags: [fixed]
      summary: List the legal moves in an app's own numbers
      description: |
        Each legal move of the roll, with its steps and the board that it leaves, for an app that
        numbers its board in its own way. Only `notation` stays standard.

        `frame.start` is the standard opening position as the app stores it: 24 counts, Black's
        positive. `frame.first_point` is the app's number for the first of them, 0 or 1. The bar and
        off are the numbers just beyond the two ends, unless the frame names others. `board` is the
        position in the same form, with the checkers on the bar and off beside it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FixedMovesRequest"}
            examples:
              higherDie:
                summary: Either die can be played but not both
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]
                    bar: {black: 0, white: 0}
                    "off": {black: 12, white: 13}
                  turn: black
                  dice: [6, 5]
              forgottenChecker:
                summary: Refused, because a checker of Black's is nowhere
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]
                    bar: {black: 0, white: 0}
                    "off": {black: 11, white: 13}
                  turn: black
                  dice: [6, 5]
      responses:
        "200":
          description: The legal moves.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FixedMoveList"}
              examples:
                higherDie: {$ref: "#/components/examples/listFixedMovesHigherDie"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                forgottenChecker: {$ref: "#/components/examples/listFixedMovesForgottenChecker"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/fixed/validate:
    post:
      operationId: validateFixedMove
      tags: [fixed]
      summary: Judge a move in an app's own numbers
      description: |
        Says whether a move is legal, for an app that numbers its board in its own way.

        `frame.start` is the standard opening position as the app stores it: 24 counts, Black's
        positive. `frame.first_point` is the app's number for the first of them, 0 or 1. The bar and
        off are the numbers just beyond the two ends, unless the frame names others. `board` is the
        position in the same form, with the checkers on the bar and off beside it.

        Give the move as `steps`, each with `from` and with `to` or `die`, or as `after`, the board
        that it leaves. An illegal move is a 200 with its `reason`, in the app's numbers too. A move
        that ends the game has a `result`, whose points count the `cube` and the `match` if you send
        them.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FixedValidateRequest"}
            examples:
              drag:
                summary: One checker dragged over both dice
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    bar: {black: 0, white: 0}
                    "off": {black: 0, white: 0}
                  turn: black
                  dice: [6, 5]
                  steps: [{from: 0, to: 11}]
              blocked:
                summary: A step onto the opponent's point
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    bar: {black: 0, white: 0}
                    "off": {black: 0, white: 0}
                  turn: black
                  dice: [6, 5]
                  steps: [{from: 0, to: 5}, {from: 0, to: 6}]
              after:
                summary: The board afterwards, in place of the steps
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    bar: {black: 0, white: 0}
                    "off": {black: 0, white: 0}
                  turn: black
                  dice: [6, 5]
                  after:
                    points: [1, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 6, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    bar: {black: 0, white: 0}
                    "off": {black: 0, white: 0}
              entry:
                summary: White enters from the bar, which is 24 here, and steps give only their dice
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [2, 0, 0, 0, 0, -4, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    bar: {black: 0, white: 1}
                    "off": {black: 0, white: 0}
                  turn: white
                  dice: [4, 1]
                  steps: [{from: 24, die: 4}, {from: 20, die: 1}]
              bearOff:
                summary: Black bears off to 24, and wins a gammon with the cube at 2
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [0, 0, 0, 0, 0, -15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0]
                    bar: {black: 0, white: 0}
                    "off": {black: 13, white: 0}
                  turn: black
                  dice: [4, 3]
                  steps: [{from: 21, to: 24}, {from: 22, to: 24}]
                  cube: {value: 2, owner: white}
                  match: {length: 7, score: {black: 0, white: 0}}
              noPlace:
                summary: Refused, because the frame has no such number
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    bar: {black: 0, white: 0}
                    "off": {black: 0, white: 0}
                  turn: black
                  dice: [6, 5]
                  steps: [{from: 25, to: 19}]
      responses:
        "200":
          description: The verdict.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FixedVerdict"}
              examples:
                drag: {$ref: "#/components/examples/validateFixedMoveDrag"}
                blocked: {$ref: "#/components/examples/validateFixedMoveBlocked"}
                after: {$ref: "#/components/examples/validateFixedMoveAfter"}
                entry: {$ref: "#/components/examples/validateFixedMoveEntry"}
                bearOff: {$ref: "#/components/examples/validateFixedMoveBearOff"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                noPlace: {$ref: "#/components/examples/validateFixedMoveNoPlace"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/fixed/next:
    post:
      operationId: nextFixedSteps
      tags: [fixed]
      summary: Offer the next steps of a move in an app's own numbers
      description: |
        For drag and drop, in an app that numbers its board in its own way. Send the `steps` made so
        far, and get those that can follow and still end in a legal play. Steps that cannot end in
        one are a 422, whose `step` is the index of the first wrong one.

        `frame.start` is the standard opening position as the app stores it: 24 counts, Black's
        positive. `frame.first_point` is the app's number for the first of them, 0 or 1. The bar and
        off are the numbers just beyond the two ends, unless the frame names others. `board` is the
        position in the same form, with the checkers on the bar and off beside it.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FixedNextRequest"}
            examples:
              higherDie:
                summary: Only the 6 is offered
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]
                    bar: {black: 0, white: 0}
                    "off": {black: 12, white: 13}
                  turn: black
                  dice: [6, 5]
                  steps: []
              lowerDie:
                summary: Refused, because the higher die must be played
                value:
                  frame:
                    start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
                    first_point: 0
                  board:
                    points: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]
                    bar: {black: 0, white: 0}
                    "off": {black: 12, white: 13}
                  turn: black
                  dice: [6, 5]
                  steps: [{from: 0, to: 5}]
      responses:
        "200":
          description: Where the steps so far leave the player.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/FixedNextSteps"}
              examples:
                higherDie: {$ref: "#/components/examples/nextFixedStepsHigherDie"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                lowerDie: {$ref: "#/components/examples/nextFixedStepsLowerDie"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/moves/compact:
    post:
      operationId: listCompactMoves
      tags: [engines]
      summary: List the legal moves briefly, for one roll or for all
      description: |
        For bots. Send a `position`, or an engine's array as `board` with the name of its `layout`.
        Each play is a flat list of from-to pairs, where 25 is the bar and 0 is off. Without dice, all
        21 rolls are answered, or the 15 that can open a game if the position is an `opening`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CompactRequest"}
            examples:
              array:
                summary: An array in, and arrays out
                value:
                  layout: wildbg
                  board: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
                  dice: [6, 5]
                  boards: true
              opening:
                summary: An opening 6-5
                value: {position: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6", dice: [6, 5]}
              wrongLayout:
                summary: Refused, because the array is of another layout
                value:
                  layout: pgx
                  board: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
      responses:
        "200":
          description: The plays of each roll.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CompactMoves"}
              examples:
                array: {$ref: "#/components/examples/listCompactMovesArray"}
                opening: {$ref: "#/components/examples/listCompactMovesOpening"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                wrongLayout: {$ref: "#/components/examples/listCompactMovesWrongLayout"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/moves/compare:
    post:
      operationId: compareMoves
      tags: [engines]
      summary: Hold an engine's results against the legal moves
      description: |
        Tests another engine's move generator. `board` is its array for a position, in a named `layout`.
        The answer lists the legal plays that it misses, and its results that are illegal.

        `boards` is every result that the engine finds, in any order and with repeats. With no legal
        move it is empty, or holds the unmoved board.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CompareRequest"}
            examples:
              agrees:
                summary: The one legal result
                value:
                  layout: wildbg
                  board: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
                  dice: [6, 5]
                  boards:
                    - [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]
              lowerDie:
                summary: An engine that plays the lower die
                value:
                  layout: wildbg
                  board: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
                  dice: [6, 5]
                  boards:
                    - [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]
              sixteenCheckers:
                summary: Refused, because the mover has 16 checkers
                value:
                  layout: wildbg
                  board: [0, 15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
                  dice: [6, 5]
                  boards: []
      responses:
        "200":
          description: Whether they agree, and where not.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Comparison"}
              examples:
                agrees: {$ref: "#/components/examples/compareMovesAgrees"}
                lowerDie: {$ref: "#/components/examples/compareMovesLowerDie"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                sixteenCheckers: {$ref: "#/components/examples/compareMovesSixteenCheckers"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/cases:
    get:
      operationId: listCases
      tags: [engines]
      summary: Get hard cases with their right answers
      description: |
        Fixtures for another engine's tests: each has a `question` and its right `answer`. The `topic`
        says what is asked: all the `moves` of a roll, whether a play is legal (`judge`), the same
        after earlier turns (`game`), who may double (`cube`), or what a game is worth (`result`).
        Within a release, the same parameters give the same cases.
      parameters:
        - name: topic
          in: query
          schema: {$ref: "#/components/schemas/Topic"}
          examples:
            crawford: {value: cube}
            otherTopic: {value: moves}
        - name: rule
          in: query
          schema: {$ref: "#/components/schemas/GradedRule"}
          examples:
            crawford: {value: crawford}
            otherTopic: {value: crawford}
        - {name: layout, in: query, schema: {$ref: "#/components/schemas/Layout"}}
        - {name: seed, in: query, schema: {type: integer, minimum: 0, maximum: 999999999}}
        - name: count
          in: query
          description: By default 100.
          schema: {type: integer, minimum: 1, maximum: 2000}
          examples:
            crawford: {value: 1}
      responses:
        "200":
          description: The cases.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Cases"}
              examples:
                crawford: {$ref: "#/components/examples/listCasesCrawford"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                otherTopic: {$ref: "#/components/examples/listCasesOtherTopic"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/cube:
    post:
      operationId: getCubeStatus
      tags: [games]
      summary: Say who may do what with the cube
      description: |
        Says who decides now, which cube actions they have, and why they may not double if so. Give
        `dice` once they are rolled, after which nobody may double.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RollRequest"}
            examples:
              centred:
                summary: Black may double
                value: {position: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6"}
              crawford:
                summary: Nobody may double
                value: {position: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:3:6:1:7:10"}
              cutShort:
                summary: Refused, because the ID is not whole
                value: {position: XGID=-b----E-C---eE}
      responses:
        "200":
          description: The cube's status.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/CubeAnswer"}
              examples:
                centred: {$ref: "#/components/examples/getCubeStatusCentred"}
                crawford: {$ref: "#/components/examples/getCubeStatusCrawford"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                cutShort: {$ref: "#/components/examples/getCubeStatusCutShort"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/result:
    post:
      operationId: getResult
      tags: [games]
      summary: Score a position
      description: |
        Who has won, whether it is a gammon or a backgammon, the points with the cube, and the score of
        the match afterwards. `result` is null while the game goes on.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ResultRequest"}
            examples:
              gammon:
                value:
                  position:
                    board: {black: {"off": 15}, white: {"7": 1, "6": 14}}
                    turn: white
                    cube: {value: 2, owner: white}
                    match: {length: 7, score: {black: 2, white: 4}}
              unfinished:
                value: {position: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6"}
              missingCheckers:
                summary: Refused, because the checkers off are not given
                value:
                  position:
                    board: {black: {"1": 2}, white: {"24": 2, "13": 5, "8": 3, "6": 5}}
                    turn: black
      responses:
        "200":
          description: The result, which is null while the game goes on.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ResultAnswer"}
              examples:
                gammon: {$ref: "#/components/examples/getResultGammon"}
                unfinished: {$ref: "#/components/examples/getResultUnfinished"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                missingCheckers: {$ref: "#/components/examples/getResultMissingCheckers"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/matches:
    post:
      operationId: startMatch
      tags: [matches]
      summary: Start a match or a money session
      description: |
        The service referees all of it: the dice, the cube, the score, the clock and the record. Your app
        has one `key`, stores the `state` of each answer, and then sends its `view` to both players. Pass
        what they send back to `/v1/matches/actions`.

        The examples that are called "A match", in these operations, follow each other in order.
        Each match draws its own dice, so a new one has another `state` and other rolls.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MatchRequest"}
            examples:
              match1Start:
                summary: "A match, 1 of 9: A match to 3 in an app's own numbers"
                value:
                  key: use-32-random-characters-of-your-own
                  length: 3
                  players: {black: Ann, white: Bo}
                  frame: {start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2], first_point: 0}
              clock:
                summary: A tournament match from 4-2, with a clock
                value:
                  key: use-32-random-characters-of-your-own
                  length: 7
                  score: {black: 4, white: 2}
                  clock: {reserve: 360, delay: 12}
              tavla:
                summary: A match of tavla or portes
                value:
                  key: use-32-random-characters-of-your-own
                  length: 5
                  rules: {opener: winner, max_cube: 1, backgammon: none}
              moneySession:
                summary: A money session
                value:
                  key: use-32-random-characters-of-your-own
                  rules: {jacoby: true, beavers: 1}
              jacobyInMatch:
                summary: Refused, because the Jacoby rule is for money play
                value:
                  key: use-32-random-characters-of-your-own
                  length: 5
                  rules: {jacoby: true}
      responses:
        "200":
          description: The `state` to store, and then the `view` to send to both players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchUpdate"}
              examples:
                match1Start: {$ref: "#/components/examples/startMatchMatch1Start"}
                clock: {$ref: "#/components/examples/startMatchClock"}
                tavla: {$ref: "#/components/examples/startMatchTavla"}
                moneySession: {$ref: "#/components/examples/startMatchMoneySession"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the match.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                jacobyInMatch: {$ref: "#/components/examples/startMatchJacobyInMatch"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/matches/actions:
    post:
      operationId: applyMessage
      tags: [matches]
      summary: Apply a player's message to a match
      description: |
        Pass the `message` on as it came from the client, and say which `player` sent it. One that is
        repeated, late, out of turn or against the rules is a 422 and changes nothing. No answer or
        refusal depends on a die that is not yet rolled.

        Store the new `state` only over the one that it came from, and show the `view` only after that.
        At or after the `deadline` the message is not applied, and the answer is the match lost on time.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MatchActionRequest"}
            examples:
              match2Ready:
                summary: "A match, 2 of 9: Black is ready, and adds a salt to the dice"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjowLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fX0..2-D7AfwhSBNC061IuruGbhYjbZQIwkliZ1NjGZfdRv8
                  player: black
                  message: {number: 0, action: {type: ready, salt: ann}}
              match3Ready:
                summary: "A match, 3 of 9: So does White, and the first game starts"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjoxLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIl0sImlzX2JsYWNrX3JlYWR5Ijp0cnVlLCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6InJlYWR5In19..FuFJ7V306BjvZTpvjENYHEd_B2BQp5Dcep4g21t9LM8
                  player: white
                  message: {number: 1, action: {type: ready, salt: bo}}
              match4Move:
                summary: "A match, 4 of 9: Black moves, in the app's own numbers"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjoyLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fSwid2hpdGUiOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fX0sInR1cm4iOiJibGFjayIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJvcGVuaW5nIjp0cnVlLCJkaWNlIjpbNCwyXX0sImxhc3QiOnsicGxheWVyIjoid2hpdGUiLCJ0eXBlIjoicmVhZHkifX0.G0.0SfGkrz963A4XYSdspEYifeAVxSL2-2wIhwtGx0eIww
                  player: black
                  message: {number: 2, action: {type: move, steps: [{from: 0, to: 4}, {from: 0, to: 2}]}}
              match5Double:
                summary: "A match, 5 of 9: White doubles"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfX0sImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoibW92ZSIsImRpY2UiOls0LDJdLCJzdGVwcyI6W3sic3RhcnQiOjI0LCJlbmQiOjIwLCJkaWUiOjQsImhpdCI6ZmFsc2V9LHsic3RhcnQiOjI0LCJlbmQiOjIyLCJkaWUiOjIsImhpdCI6ZmFsc2V9XSwibm90YXRpb24iOiIyNC8yMiwgMjQvMjAifX0.G0B42yuyw.JywRMJel5CBZldrxUWxJdAdSVIgqcOIzcm3zC46CRbA
                  player: white
                  message: {number: 3, action: {type: double}}
              match6Pass:
                summary: "A match, 6 of 9: Black passes, and the game is over"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbCwib2ZmZXIiOiJkb3VibGUifSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9fSwibGFzdCI6eyJwbGF5ZXIiOiJ3aGl0ZSIsInR5cGUiOiJkb3VibGUifX0.G0B42yuywW-double.XIkTVqOv49h9KwB7YSrNusxIBH2Jdain5WD6_RCy3as
                  player: black
                  message: {number: 4, action: {type: pass}}
              match8Concede:
                summary: "A match, 8 of 9: Black concedes the match, and the dice are revealed"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo1LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjoxfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwiZW5kZWQiOnsid2lubmVyIjoid2hpdGUiLCJyZWFzb24iOiJwYXNzIiwia2luZCI6InNpbmdsZSJ9fSwibGFzdCI6eyJwbGF5ZXIiOiJibGFjayIsInR5cGUiOiJwYXNzIn19.G0B42yuywW-doubleB-pass.0HyDhuMkXnIAZGVoXQBWs8ceIYpK5eHovwL78qLPH0A
                  player: black
                  message: {number: 5, action: {type: concede, cause: choice}}
              roll:
                summary: In place of step 5, White rolls
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfX0sImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoibW92ZSIsImRpY2UiOls0LDJdLCJzdGVwcyI6W3sic3RhcnQiOjI0LCJlbmQiOjIwLCJkaWUiOjQsImhpdCI6ZmFsc2V9LHsic3RhcnQiOjI0LCJlbmQiOjIyLCJkaWUiOjIsImhpdCI6ZmFsc2V9XSwibm90YXRpb24iOiIyNC8yMiwgMjQvMjAifX0.G0B42yuyw.JywRMJel5CBZldrxUWxJdAdSVIgqcOIzcm3zC46CRbA
                  player: white
                  message: {number: 3, action: {type: roll}}
              take:
                summary: In place of step 6, Black takes, and the service rolls for White
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbCwib2ZmZXIiOiJkb3VibGUifSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9fSwibGFzdCI6eyJwbGF5ZXIiOiJ3aGl0ZSIsInR5cGUiOiJkb3VibGUifX0.G0B42yuywW-double.XIkTVqOv49h9KwB7YSrNusxIBH2Jdain5WD6_RCy3as
                  player: black
                  message: {number: 4, action: {type: take}}
              commit:
                summary: In place of steps 2 and 3, both players commit to a salt. After White's, the view has the receipt
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjoxLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiIl0sImlzX2JsYWNrX3JlYWR5Ijp0cnVlLCJoYXNoZXMiOnsiYmxhY2siOiI3NzcyMGFmMGQ0OGVkODMxOGY1MTQ4M2JhOTMzOWIwMjJlMzZkY2JkNjkxNTA5MDI4ZTFkODk4MTg3YTE5ZTQ3In0sImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoiY29tbWl0In19..yrGpCW83-bDtALh4cxTIjIsoTjqVCphLjW03jrdb4WE
                  player: white
                  message: {number: 1, action: {type: commit, hash: a2ce9b249d1a1654b8555cac992b00c0a9454fa6378a48c0d1a420d83668e213}}
              reveal:
                summary: Black has checked and kept the receipt, and sends the salt
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjoyLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiIiwiIl0sImhhc2hlcyI6eyJibGFjayI6Ijc3NzIwYWYwZDQ4ZWQ4MzE4ZjUxNDgzYmE5MzM5YjAyMmUzNmRjYmQ2OTE1MDkwMjhlMWQ4OTgxODdhMTllNDciLCJ3aGl0ZSI6ImEyY2U5YjI0OWQxYTE2NTRiODU1NWNhYzk5MmIwMGMwYTk0NTRmYTYzNzhhNDhjMGQxYTQyMGQ4MzY2OGUyMTMifSwibGFzdCI6eyJwbGF5ZXIiOiJ3aGl0ZSIsInR5cGUiOiJjb21taXQifX0..rWyTEZEWP1OkTYSFNgTS4-Jllg93J7q0v2ehYl5JpvE
                  player: black
                  message: {number: 2, action: {type: ready, salt: 5f0c1b7e9a2d48c3b6e1f07a94d2c8b5}}
              repeated:
                summary: Refused, because this message has already been applied
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo1LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjoxfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwiZW5kZWQiOnsid2lubmVyIjoid2hpdGUiLCJyZWFzb24iOiJwYXNzIiwia2luZCI6InNpbmdsZSJ9fSwibGFzdCI6eyJwbGF5ZXIiOiJibGFjayIsInR5cGUiOiJwYXNzIn19.G0B42yuywW-doubleB-pass.0HyDhuMkXnIAZGVoXQBWs8ceIYpK5eHovwL78qLPH0A
                  player: black
                  message: {number: 4, action: {type: pass}}
      responses:
        "200":
          description: The `state` to store, and then the `view` to send to both players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchUpdate"}
              examples:
                match2Ready: {$ref: "#/components/examples/applyMessageMatch2Ready"}
                match3Ready: {$ref: "#/components/examples/applyMessageMatch3Ready"}
                match4Move: {$ref: "#/components/examples/applyMessageMatch4Move"}
                match5Double: {$ref: "#/components/examples/applyMessageMatch5Double"}
                match6Pass: {$ref: "#/components/examples/applyMessageMatch6Pass"}
                match8Concede: {$ref: "#/components/examples/applyMessageMatch8Concede"}
                roll: {$ref: "#/components/examples/applyMessageRoll"}
                take: {$ref: "#/components/examples/applyMessageTake"}
                commit: {$ref: "#/components/examples/applyMessageCommit"}
                reveal: {$ref: "#/components/examples/applyMessageReveal"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the match.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                repeated: {$ref: "#/components/examples/applyMessageRepeated"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/matches/rulings:
    post:
      operationId: applyRuling
      tags: [matches]
      summary: Apply the app's own ruling to a match
      description: |
        Stop or start the clock, set a player's time, forfeit a player, or end it all with no winner.
        Never pass on what a player has sent here.

        `number` is that of the view on which the app decided, so a player who has just moved is not
        forfeited. Only `forfeit` and `abort` add to it. A ruling never causes a loss on time, even
        after the `deadline`. Store the `state` as you would after an action.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MatchRulingRequest"}
            examples:
              pause:
                summary: The clock stops
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNjAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjEyMDAwfSwic2luY2UiOjE3Nzc2NjAxNTgwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn19LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6Im1vdmUiLCJkaWNlIjpbNSwxXSwic3RlcHMiOlt7InN0YXJ0IjoyNCwiZW5kIjoxOSwiZGllIjo1LCJoaXQiOmZhbHNlfSx7InN0YXJ0IjoyMywiZW5kIjoyMiwiZGllIjoxLCJoaXQiOmZhbHNlfV0sIm5vdGF0aW9uIjoiMjQvMTksIDIzLzIyIn19.G0B51ytxw.IEDUxrdvFt8MfBeqqRlAZVCFCQ0PGRhMEAD9dShqDNQ
                  number: 3
                  ruling: {type: pause}
              resume:
                summary: The clock goes on
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNTAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjB9LCJzaW5jZSI6MTc3NzY2MDE4MDAwMCwiaXNfcGF1c2VkIjp0cnVlfSwic2FsdHMiOlsiIiwiIl0sInBvc2l0aW9uIjp7ImJvYXJkIjp7ImJsYWNrIjp7IjIyIjoyLCIxOSI6MX0sIndoaXRlIjp7IjI0IjoxLCIyMyI6MSwiMjIiOjF9fSwidHVybiI6IndoaXRlIiwiY3ViZSI6eyJ2YWx1ZSI6MSwib3duZXIiOm51bGx9LCJtYXRjaCI6eyJsZW5ndGgiOjMsInNjb3JlIjp7ImJsYWNrIjowLCJ3aGl0ZSI6MH0sImNyYXdmb3JkIjpmYWxzZX0sInJ1bGVzIjp7InZhcmlhbnQiOiJoeXBlcmdhbW1vbiJ9fSwibGFzdCI6eyJwbGF5ZXIiOiJibGFjayIsInR5cGUiOiJtb3ZlIiwiZGljZSI6WzUsMV0sInN0ZXBzIjpbeyJzdGFydCI6MjQsImVuZCI6MTksImRpZSI6NSwiaGl0IjpmYWxzZX0seyJzdGFydCI6MjMsImVuZCI6MjIsImRpZSI6MSwiaGl0IjpmYWxzZX1dLCJub3RhdGlvbiI6IjI0LzE5LCAyMy8yMiJ9fQ.G0B51ytxw.QDqpK1wacr0N5ujhFVdu7bsi0o6jlT8YiLNEGPwTW9E
                  number: 3
                  ruling: {type: resume}
              setTime:
                summary: After an outage White gets the time back, though the deadline has passed
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNjAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjEyMDAwfSwic2luY2UiOjE3Nzc2NTg0MDAwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn19LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6Im1vdmUiLCJkaWNlIjpbNSwxXSwic3RlcHMiOlt7InN0YXJ0IjoyNCwiZW5kIjoxOSwiZGllIjo1LCJoaXQiOmZhbHNlfSx7InN0YXJ0IjoyMywiZW5kIjoyMiwiZGllIjoxLCJoaXQiOmZhbHNlfV0sIm5vdGF0aW9uIjoiMjQvMTksIDIzLzIyIn19.G0B51ytxw.r5Px4Dd_hQ5AL1B5SK3a46pMIPApueULNynDojhruCM
                  number: 3
                  ruling: {type: set_time, player: white, reserve: 360}
              forfeit:
                summary: White has gone, and loses the match
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNjAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjEyMDAwfSwic2luY2UiOjE3Nzc2NjAxNTgwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn19LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6Im1vdmUiLCJkaWNlIjpbNSwxXSwic3RlcHMiOlt7InN0YXJ0IjoyNCwiZW5kIjoxOSwiZGllIjo1LCJoaXQiOmZhbHNlfSx7InN0YXJ0IjoyMywiZW5kIjoyMiwiZGllIjoxLCJoaXQiOmZhbHNlfV0sIm5vdGF0aW9uIjoiMjQvMTksIDIzLzIyIn19.G0B51ytxw.IEDUxrdvFt8MfBeqqRlAZVCFCQ0PGRhMEAD9dShqDNQ
                  number: 3
                  ruling: {type: forfeit, player: white, cause: absence}
              forfeitGame:
                summary: White loses the game in play on time, as a single game
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNjAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjEyMDAwfSwic2luY2UiOjE3Nzc2NTg0MDAwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn19LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6Im1vdmUiLCJkaWNlIjpbNSwxXSwic3RlcHMiOlt7InN0YXJ0IjoyNCwiZW5kIjoxOSwiZGllIjo1LCJoaXQiOmZhbHNlfSx7InN0YXJ0IjoyMywiZW5kIjoyMiwiZGllIjoxLCJoaXQiOmZhbHNlfV0sIm5vdGF0aW9uIjoiMjQvMTksIDIzLzIyIn19.G0B51ytxw.r5Px4Dd_hQ5AL1B5SK3a46pMIPApueULNynDojhruCM
                  number: 3
                  ruling: {type: forfeit, player: white, cause: time, scope: game, kind: single}
              abort:
                summary: The match is dropped, with no winner
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNjAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjEyMDAwfSwic2luY2UiOjE3Nzc2NjAxNTgwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn19LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6Im1vdmUiLCJkaWNlIjpbNSwxXSwic3RlcHMiOlt7InN0YXJ0IjoyNCwiZW5kIjoxOSwiZGllIjo1LCJoaXQiOmZhbHNlfSx7InN0YXJ0IjoyMywiZW5kIjoyMiwiZGllIjoxLCJoaXQiOmZhbHNlfV0sIm5vdGF0aW9uIjoiMjQvMTksIDIzLzIyIn19.G0B51ytxw.IEDUxrdvFt8MfBeqqRlAZVCFCQ0PGRhMEAD9dShqDNQ
                  number: 3
                  ruling: {type: abort}
              noClock:
                summary: Refused, because this match has no clock
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfX0sImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoibW92ZSIsImRpY2UiOls0LDJdLCJzdGVwcyI6W3sic3RhcnQiOjI0LCJlbmQiOjIwLCJkaWUiOjQsImhpdCI6ZmFsc2V9LHsic3RhcnQiOjI0LCJlbmQiOjIyLCJkaWUiOjIsImhpdCI6ZmFsc2V9XSwibm90YXRpb24iOiIyNC8yMiwgMjQvMjAifX0.G0B42yuyw.JywRMJel5CBZldrxUWxJdAdSVIgqcOIzcm3zC46CRbA
                  number: 3
                  ruling: {type: pause}
      responses:
        "200":
          description: The `state` to store, and then the `view` to send to both players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchUpdate"}
              examples:
                pause: {$ref: "#/components/examples/applyRulingPause"}
                resume: {$ref: "#/components/examples/applyRulingResume"}
                setTime: {$ref: "#/components/examples/applyRulingSetTime"}
                forfeit: {$ref: "#/components/examples/applyRulingForfeit"}
                forfeitGame: {$ref: "#/components/examples/applyRulingForfeitGame"}
                abort: {$ref: "#/components/examples/applyRulingAbort"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the match.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                noClock: {$ref: "#/components/examples/applyRulingNoClock"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/matches/view:
    post:
      operationId: viewMatch
      tags: [matches]
      summary: Say where a match stands
      description: |
        For a player who reconnects, and for when the `deadline` has passed. The `state` comes back
        unchanged, unless the match is now lost on time. Store it as you would after an action.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MatchViewRequest"}
            examples:
              match7View:
                summary: "A match, 7 of 9: A player has reconnected between two games"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo1LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjoxfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwiZW5kZWQiOnsid2lubmVyIjoid2hpdGUiLCJyZWFzb24iOiJwYXNzIiwia2luZCI6InNpbmdsZSJ9fSwibGFzdCI6eyJwbGF5ZXIiOiJibGFjayIsInR5cGUiOiJwYXNzIn19.G0B42yuywW-doubleB-pass.0HyDhuMkXnIAZGVoXQBWs8ceIYpK5eHovwL78qLPH0A
              lostOnTime:
                summary: The deadline has passed
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNjAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjEyMDAwfSwic2luY2UiOjE3Nzc2NTg0MDAwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn19LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6Im1vdmUiLCJkaWNlIjpbNSwxXSwic3RlcHMiOlt7InN0YXJ0IjoyNCwiZW5kIjoxOSwiZGllIjo1LCJoaXQiOmZhbHNlfSx7InN0YXJ0IjoyMywiZW5kIjoyMiwiZGllIjoxLCJoaXQiOmZhbHNlfV0sIm5vdGF0aW9uIjoiMjQvMTksIDIzLzIyIn19.G0B51ytxw.r5Px4Dd_hQ5AL1B5SK3a46pMIPApueULNynDojhruCM
              cutShort:
                summary: Refused, because a column was too short for the state
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZW
      responses:
        "200":
          description: The `state` to store, and then the `view` to send to both players.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/MatchUpdate"}
              examples:
                match7View: {$ref: "#/components/examples/viewMatchMatch7View"}
                lostOnTime: {$ref: "#/components/examples/viewMatchLostOnTime"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the match.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                cutShort: {$ref: "#/components/examples/viewMatchCutShort"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/matches/record:
    post:
      operationId: getMatchRecord
      tags: [matches]
      summary: Give a match's record so far
      description: |
        As JSON it is a body for `/v1/records/replay`. Once the match is over it has the `stream`, so that
        the replay checks every roll. The other formats are text, for other programs.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/MatchRecordRequest"}
            examples:
              match9Record:
                summary: "A match, 9 of 9: Its record, with the stream"
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo2LCJpbmRleCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjozfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fSwid2hpdGUiOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fX0sInR1cm4iOiJ3aGl0ZSIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjF9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJlbmRlZCI6eyJ3aW5uZXIiOiJ3aGl0ZSIsInJlYXNvbiI6ImNvbmNlc3Npb24iLCJraW5kIjoic2luZ2xlIiwiY2F1c2UiOiJjaG9pY2UifX0sImlzX2xlZnQiOnRydWUsImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoiY29uY2VkZSIsImNhdXNlIjoiY2hvaWNlIn19.G0B42yuywW-doubleB-passG0B-concede-single-choice.pibqgUu2FXZoU7VElsqmL5hzgooyQVHDTUbRwQFBY7A
              mat:
                summary: The same as a .mat file
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo2LCJpbmRleCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjozfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fSwid2hpdGUiOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fX0sInR1cm4iOiJ3aGl0ZSIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjF9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJlbmRlZCI6eyJ3aW5uZXIiOiJ3aGl0ZSIsInJlYXNvbiI6ImNvbmNlc3Npb24iLCJraW5kIjoic2luZ2xlIiwiY2F1c2UiOiJjaG9pY2UifX0sImlzX2xlZnQiOnRydWUsImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoiY29uY2VkZSIsImNhdXNlIjoiY2hvaWNlIn19.G0B42yuywW-doubleB-passG0B-concede-single-choice.pibqgUu2FXZoU7VElsqmL5hzgooyQVHDTUbRwQFBY7A
                  format: mat
              cutShort:
                summary: Refused, because a column was too short for the state
                value:
                  key: use-32-random-characters-of-your-own
                  state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZW
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ReplayRecordRequest"}
              examples:
                match9Record: {$ref: "#/components/examples/getMatchRecordMatch9Record"}
            text/plain:
              schema: {type: string}
              examples:
                mat: {$ref: "#/components/examples/getMatchRecordMat"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the match.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                cutShort: {$ref: "#/components/examples/getMatchRecordCutShort"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/games:
    post:
      operationId: startGame
      tags: [games]
      summary: Set up a game and make the opening roll
      description: |
        For the first game, send the `match` and the `rules`, or neither for a money game. For each
        later one, send the last game's finished position as `previous`. Then play it with
        `/v1/actions`. The dice come from a `stream`, from your `opening_rolls`, or at random.
        `/v1/matches` does all this for you, unless you roll your own dice.

        A `stream` is a long random `seed`, which stays on your server, and an `index`: 0 at first, and
        then the last answer's `stream_index`. The examples that are called "A match", here and in
        `/v1/actions`, follow each other in order.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/GameRequest"}
            examples:
              match:
                summary: The first game of a match, with dice that players can check
                value:
                  match: {length: 7}
                  rules: {variant: hypergammon}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, salt: ann+bo, index: 0}
              automaticDouble:
                summary: A money game with a tied opening roll
                value:
                  rules: {automatic_doubles: 1}
                  opening_rolls: [{black: 3, white: 3}, {black: 5, white: 6}]
              ownNumbers:
                summary: With a frame, `fixed` has the board and the move in an app's own numbers
                value:
                  rules: {variant: hypergammon}
                  opening_rolls: [{black: 6, white: 5}]
                  frame: {start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2], first_point: 0}
              walk01Start:
                summary: "A match, 1 of 10: A match to 5 starts, and Black has the opening roll"
                value:
                  match: {length: 5}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 0}
              walk10NextGame:
                summary: "A match, 10 of 10: The next game starts from the last position"
                value:
                  previous:
                    board:
                      black: {"13": 7, "8": 3, "6": 5}
                      white: {"24": 1, "13": 6, "8": 3, "6": 5}
                    turn: white
                    cube: {value: 2, owner: white}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                    ended: {winner: white, reason: pass, kind: single}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 4}
              onlyTies:
                summary: Refused, because nobody has won the opening roll
                value: {opening_rolls: [{black: 3, white: 3}]}
      responses:
        "200":
          description: The first position, and the dice that the player on turn must play.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/NewGame"}
              examples:
                match: {$ref: "#/components/examples/startGameMatch"}
                automaticDouble: {$ref: "#/components/examples/startGameAutomaticDouble"}
                ownNumbers: {$ref: "#/components/examples/startGameOwnNumbers"}
                walk01Start: {$ref: "#/components/examples/startGameWalk01Start"}
                walk10NextGame: {$ref: "#/components/examples/startGameWalk10NextGame"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                onlyTies: {$ref: "#/components/examples/startGameOnlyTies"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/dice:
    post:
      operationId: rollDice
      tags: [games]
      summary: Roll two dice
      description: |
        With an empty body, from the operating system's randomness. With a `stream`, each roll follows
        from a secret `seed` and its index. Show the players the `commitment` before the match and the
        seed after it, and they can check every roll. The answer is never cached.
      requestBody:
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DiceRequest"}
            examples:
              stream:
                summary: Three rolls that players can check
                value: {stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, salt: ann+bo}, count: 3}
              otherSeed:
                summary: Refused, because this is not the seed that was promised
                value:
                  stream:
                    seed: 69dad9d2cf90c32c806b142fd850bea6
                    commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
      responses:
        "200":
          description: The roll.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Roll"}
              examples:
                stream: {$ref: "#/components/examples/rollDiceStream"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The seed does not fit the commitment.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                otherSeed: {$ref: "#/components/examples/rollDiceOtherSeed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/actions:
    post:
      operationId: applyAction
      tags: [games]
      summary: Apply what a player does
      description: |
        Send the last answer's `position`, the `player` who acts and their `action`, which may come
        from an untrusted client as it is. The answer has the next position, and `awaiting` says who
        acts next and how. An action out of turn, out of phase or against the rules is a 422 whose
        `code` is the reason.

        With a `stream` the service rolls: at once for a player who cannot double, and otherwise on
        the action `roll`. No answer or refusal depends on a die that is not yet rolled, so both
        players can be shown all of it. Without a stream, send your own `dice`.

        With a `frame`, which says how an app numbers its board, a move may be given in those
        numbers, and `fixed` has the board and the next move in them.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActionRequest"}
            examples:
              move:
                summary: A move, and the graph of the reply, since White cannot double
                value:
                  position: XGID=-A---A-------------a---a--:1:1:1:00:0:0:0:0:6
                  player: black
                  dice: [2, 1]
                  action: {type: move, move: 5/2}
                  next_dice: [6, 6]
              double:
                value:
                  position: XGID=-A---A-------------a---a--:0:0:1:00:0:0:0:0:6
                  player: black
                  action: {type: double}
              offerResignation:
                value:
                  position: XGID=-A---A-------------a---a--:0:0:1:00:0:0:0:0:6
                  player: white
                  action: {type: offer_resignation, kind: single}
              acceptResignation:
                value:
                  position:
                    board: {black: {"5": 1, "1": 1, "off": 13}, white: {"6": 1, "2": 1, "off": 13}}
                    turn: black
                    resignation: {player: white, kind: single}
                  player: black
                  action: {type: accept_resignation}
              resign:
                summary: An offer and its acceptance in one
                value:
                  position: XGID=-A---A-------------a---a--:0:0:1:00:0:0:0:0:6
                  player: white
                  accepted_by: black
                  action: {type: resign, kind: single}
              lostOnTime:
                value:
                  position: XGID=-A---A-------------a---a--:0:0:1:00:0:0:0:5:6
                  player: black
                  action: {type: concede, cause: time}
                  relayed: false
              bearOff:
                summary: The last checkers come off, and the game is won
                value:
                  position: XGID=-A---A-------------a---a--:1:-1:1:00:2:4:0:7:6
                  player: black
                  dice: [6, 2]
                  action: {type: move, move: 5/off 1/off}
              ownNumbers:
                summary: A move in an app's own numbers, which `fixed` answers in
                value:
                  position: XGID=-A---A-------------a---a--:0:0:1:00:0:0:0:0:6
                  player: black
                  dice: [2, 1]
                  action: {type: move, steps: [{from: 19, to: 22}]}
                  frame: {start: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2], first_point: 0}
              walk02Move:
                summary: "A match, 2 of 10: Black moves"
                value:
                  position:
                    board:
                      black: {"24": 2, "13": 5, "8": 3, "6": 5}
                      white: {"24": 2, "13": 5, "8": 3, "6": 5}
                    turn: black
                    cube: {value: 1, owner: null}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                    opening: true
                    dice: [6, 5]
                  player: black
                  action: {type: move, move: 24/13}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 0}
              walk03Roll:
                summary: "A match, 3 of 10: White, who could double, rolls"
                value:
                  position:
                    board:
                      black: {"24": 1, "13": 6, "8": 3, "6": 5}
                      white: {"24": 2, "13": 5, "8": 3, "6": 5}
                    turn: white
                    cube: {value: 1, owner: null}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                  player: white
                  action: {type: roll}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 1}
              walk04Move:
                summary: "A match, 4 of 10: White moves"
                value:
                  position:
                    board:
                      black: {"24": 1, "13": 6, "8": 3, "6": 5}
                      white: {"24": 2, "13": 5, "8": 3, "6": 5}
                    turn: white
                    cube: {value: 1, owner: null}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                    dice: [5, 6]
                  player: white
                  action: {type: move, move: 24/13}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 1}
              walk05Double:
                summary: "A match, 5 of 10: Black doubles"
                value:
                  position:
                    board:
                      black: {"24": 1, "13": 6, "8": 3, "6": 5}
                      white: {"24": 1, "13": 6, "8": 3, "6": 5}
                    turn: black
                    cube: {value: 1, owner: null}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                  player: black
                  action: {type: double}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 2}
              walk06Take:
                summary: "A match, 6 of 10: White takes, and the service rolls for Black"
                value:
                  position:
                    board:
                      black: {"24": 1, "13": 6, "8": 3, "6": 5}
                      white: {"24": 1, "13": 6, "8": 3, "6": 5}
                    turn: black
                    cube: {value: 1, owner: null, offer: double}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                  player: white
                  action: {type: take}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 2}
              walk07Move:
                summary: "A match, 7 of 10: Black moves"
                value:
                  position:
                    board:
                      black: {"24": 1, "13": 6, "8": 3, "6": 5}
                      white: {"24": 1, "13": 6, "8": 3, "6": 5}
                    turn: black
                    cube: {value: 2, owner: white}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                    dice: [6, 5]
                  player: black
                  action: {type: move, move: 24/13}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 2}
              walk08Redouble:
                summary: "A match, 8 of 10: White redoubles"
                value:
                  position:
                    board:
                      black: {"13": 7, "8": 3, "6": 5}
                      white: {"24": 1, "13": 6, "8": 3, "6": 5}
                    turn: white
                    cube: {value: 2, owner: white}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                  player: white
                  action: {type: double}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 3}
              walk09Pass:
                summary: "A match, 9 of 10: Black passes, and White wins 2 points"
                value:
                  position:
                    board:
                      black: {"13": 7, "8": 3, "6": 5}
                      white: {"24": 1, "13": 6, "8": 3, "6": 5}
                    turn: white
                    cube: {value: 2, owner: white, offer: double}
                    match: {length: 5, score: {black: 0, white: 0}, crawford: false}
                  player: black
                  action: {type: pass}
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, index: 3}
              illegalMove:
                summary: Refused, because a die is left unplayed
                value:
                  position: XGID=------b-----bA---------bA-:0:0:1:61:0:0:0:0:6
                  player: black
                  action: {type: move, move: 13/7}
              ownDouble:
                summary: Refused, because Black has made the double
                value:
                  position: XGID=-b----E-C---eE---c-e----B-:0:0:1:D:0:0:0:0:6
                  player: black
                  action: {type: take}
      responses:
        "200":
          description: The position afterwards, and what comes next.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/ActionOutcome"}
              examples:
                move: {$ref: "#/components/examples/applyActionMove"}
                double: {$ref: "#/components/examples/applyActionDouble"}
                offerResignation: {$ref: "#/components/examples/applyActionOfferResignation"}
                acceptResignation: {$ref: "#/components/examples/applyActionAcceptResignation"}
                resign: {$ref: "#/components/examples/applyActionResign"}
                lostOnTime: {$ref: "#/components/examples/applyActionLostOnTime"}
                bearOff: {$ref: "#/components/examples/applyActionBearOff"}
                ownNumbers: {$ref: "#/components/examples/applyActionOwnNumbers"}
                walk02Move: {$ref: "#/components/examples/applyActionWalk02Move"}
                walk03Roll: {$ref: "#/components/examples/applyActionWalk03Roll"}
                walk04Move: {$ref: "#/components/examples/applyActionWalk04Move"}
                walk05Double: {$ref: "#/components/examples/applyActionWalk05Double"}
                walk06Take: {$ref: "#/components/examples/applyActionWalk06Take"}
                walk07Move: {$ref: "#/components/examples/applyActionWalk07Move"}
                walk08Redouble: {$ref: "#/components/examples/applyActionWalk08Redouble"}
                walk09Pass: {$ref: "#/components/examples/applyActionWalk09Pass"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                illegalMove: {$ref: "#/components/examples/applyActionIllegalMove"}
                ownDouble: {$ref: "#/components/examples/applyActionOwnDouble"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/positions/convert:
    post:
      operationId: convertPosition
      tags: [positions]
      summary: Convert between a position and its IDs
      description: |
        Send a position, any ID of one, or text that holds an ID, and get it as JSON, as an XGID, a GNU
        Backgammon ID, a FIBS line, an OGID and Snowie's text. An ID is null if it cannot express the
        state, and `warnings` names the options that it leaves out. With a `layout` or a `frame`, the
        board is also read or written as an engine's array or in an app's own numbers.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RollRequest"}
            examples:
              gnubg:
                value: {position: "4HPwATDgc/ABMA:cIkFAAAAAAAE"}
              array:
                value:
                  layout: wildbg
                  board: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
              twoPositions:
                summary: Refused, because the text holds two positions
                value:
                  position: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6 or XGID=-A---A-------------a---a--:0:0:1:00:0:0:0:0:6
      responses:
        "200":
          description: The position in every form, with its pip counts.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Conversion"}
              examples:
                gnubg: {$ref: "#/components/examples/convertPositionGnubg"}
                array: {$ref: "#/components/examples/convertPositionArray"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                twoPositions: {$ref: "#/components/examples/convertPositionTwoPositions"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/diagram:
    get:
      operationId: drawDiagramById
      tags: [positions]
      summary: Draw an ID, cacheably
      description: |
        The board of a position ID such as an XGID, as SVG or as text, fit for an `img` tag. An
        unknown or repeated parameter is a 400.
      parameters:
        - name: position
          in: query
          required: true
          schema: {$ref: "#/components/schemas/PositionId", maxLength: 4096}
          examples:
            picture: {value: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6"}
            text: {value: "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6"}
            cutShort: {value: XGID=-b----E-C---eE}
        - name: dice
          in: query
          description: The roll, as `62`, `6-2` or `6,2`. Without it, the ID's dice serve.
          schema: {type: string, pattern: "^[1-6][-,]?[1-6]$"}
          examples:
            picture: {value: "31"}
            text: {value: "31"}
        - name: move
          in: query
          description: A legal move to show with arrows.
          schema: {$ref: "#/components/schemas/Notation"}
          examples:
            picture: {value: 8/5 6/5}
            text: {value: 8/5 6/5}
        - {name: bottom, in: query, schema: {$ref: "#/components/schemas/Player"}}
        - name: format
          in: query
          schema: {$ref: "#/components/schemas/DiagramFormat"}
          examples:
            picture: {value: svg}
            text: {value: text}
        - $ref: "#/components/parameters/Variant"
        - $ref: "#/components/parameters/MaxCube"
        - $ref: "#/components/parameters/Crawford"
        - $ref: "#/components/parameters/Jacoby"
        - $ref: "#/components/parameters/Beavers"
        - $ref: "#/components/parameters/AutomaticDoubles"
        - $ref: "#/components/parameters/Backgammon"
        - $ref: "#/components/parameters/DeadCube"
        - $ref: "#/components/parameters/Opener"
        - {name: home, in: query, schema: {$ref: "#/components/schemas/HomeSide"}}
      responses:
        "200":
          description: The diagram.
          headers:
            ETag: {$ref: "#/components/headers/ETag"}
            Cache-Control: {$ref: "#/components/headers/CacheControl"}
          content:
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/drawDiagramPicture"}
            text/plain:
              schema: {type: string}
              examples:
                text: {$ref: "#/components/examples/drawDiagramText"}
        "304": {$ref: "#/components/responses/NotModified"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "414": {$ref: "#/components/responses/UriTooLong"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                cutShort: {$ref: "#/components/examples/getCubeStatusCutShort"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}
    post:
      operationId: drawDiagram
      tags: [positions]
      summary: Draw a position
      description: |
        The board as SVG or as text, with the dice, the cube and the score. A `move` is shown on the
        position before it. An illegal one is a 422.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/DiagramRequest"}
            examples:
              picture:
                value:
                  position: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6
                  dice: [3, 1]
                  move: 8/5 6/5
              text:
                value:
                  position: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6
                  dice: [3, 1]
                  move: 8/5 6/5
                  format: text
              illegalMove:
                summary: Refused, because the point is blocked
                value:
                  position: XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:6
                  dice: [5, 1]
                  move: 24/19 6/5
      responses:
        "200":
          description: The diagram.
          content:
            image/svg+xml:
              schema: {type: string}
              examples:
                picture: {$ref: "#/components/examples/drawDiagramPicture"}
            text/plain:
              schema: {type: string}
              examples:
                text: {$ref: "#/components/examples/drawDiagramText"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                illegalMove: {$ref: "#/components/examples/drawDiagramIllegalMove"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/records/replay:
    post:
      operationId: replayRecord
      tags: [records]
      summary: Replay a record and find its faults
      description: |
        Reads the numbered Black/White table, the .mat and .txt dialects, SGF, .xg, .xgp and the
        JSON record, and detects which it is. Send a file's bytes as `text/plain` or
        `application/octet-stream`, or its text or a record in JSON, up to 4 MiB. A file's text is read by
        its byte order mark, else by the `charset` in `Content-Type`, else by an SGF's `CA`. Without
        any of them the encoding is guessed, and unless it is UTF-8 a warning names it.

        A record with faults is a 200. A file that cannot be read is a 422 that says where.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ReplayRequest"}
            examples:
              resigned:
                summary: A valid game of one move
                value:
                  text: |
                    1 point match
                    Game 1
                    Ann : 0   Bo : 0
                    1) 31: 8/5 6/5
                        Wins 1 point
              halfPlayed:
                summary: A record with a fault
                value: {text: "1 3-1: 8/5"}
              record:
                summary: A JSON record of one move
                value:
                  record:
                    games: [{turns: [{player: black, type: move, dice: [3, 1], notation: 8/5 6/5}]}]
              proven:
                summary: A player proves that nobody has picked the dice
                value:
                  record:
                    games: [{turns: [{player: black, type: move, dice: [6, 4], notation: 24/20 24/18}]}]
                  stream: {seed: 69dad9d2cf90c32c806b142fd850bea6, salt: 5f0c1b7e9a2d48c3b6e1f07a94d2c8b5+c83e6a1d0f5b47929e4d7a3c1b8f6e20}
                  proof:
                    receipt: 6a69ebc7eb5b65b4b4b1c006a15f69a709692fc6dff30cbd223cb5fd02019e57.77720af0d48ed8318f51483ba9339b022e36dcbd691509028e1d898187a19e47.a2ce9b249d1a1654b8555cac992b00c0a9454fa6378a48c0d1a420d83668e213
                    salt: 5f0c1b7e9a2d48c3b6e1f07a94d2c8b5
              noRecord:
                summary: Refused, with the line
                value:
                  text: |-
                    1 3-1: 8/5 6/5
                    and so on
          application/octet-stream:
            schema: {type: string, format: binary}
          # The same as in `application/json`. OpenAPI Generator names an operation's arguments
          # `ReplayRecordRequest` too, unless it meets the schema of that name in the operation.
          application/vnd.bgrules.record+json:
            schema: {$ref: "#/components/schemas/ReplayRecordRequest"}
            example:
              record:
                games: [{turns: [{player: black, type: move, dice: [3, 1], notation: 8/5 6/5}]}]
      responses:
        "200":
          description: The record as replayed, with its faults and warnings.
          headers:
            Record-Charset:
              description: The encoding in which a text file was read. A 422 has it too.
              schema: {type: string, examples: [utf-8]}
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Replay"}
              examples:
                resigned: {$ref: "#/components/examples/replayRecordResigned"}
                halfPlayed: {$ref: "#/components/examples/replayRecordHalfPlayed"}
                record: {$ref: "#/components/examples/replayRecordRecord"}
                proven: {$ref: "#/components/examples/replayRecordProven"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                noRecord: {$ref: "#/components/examples/replayRecordNoRecord"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/records/export:
    post:
      operationId: exportRecord
      tags: [records]
      summary: Write a record as a table, a .mat file or SGF
      description: |
        Takes a JSON `record`, such as the one in a replay's answer, and writes it for other programs.
        The text replays to the same verdict. A fault is written down and never repaired: if the
        format cannot hold it, the answer is a 422, `unwritable_record`, that names the turn.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ExportRequest"}
            examples:
              shortestGame:
                value:
                  format: table
                  record:
                    games:
                      - turns:
                          - {player: black, type: move, dice: [6, 2], notation: 24/18 13/11}
                          - {player: white, type: move, dice: [5, 5], notation: 8/3(2) 6/1(2)}
                          - {player: black, type: move, dice: [6, 3], notation: "0"}
                          - {player: white, type: double}
                          - {player: black, type: pass}
              moveWithoutDice:
                summary: Refused, because the format cannot hold this fault
                value:
                  format: mat
                  record: {games: [{turns: [{player: black, type: move, notation: 8/5 6/5}]}]}
      responses:
        "200":
          description: The text, in UTF-8.
          content:
            text/plain:
              schema: {type: string}
              examples:
                shortestGame: {$ref: "#/components/examples/exportRecordShortestGame"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "422":
          description: The request fits its schema but not the game.
          content:
            application/problem+json:
              schema: {$ref: "#/components/schemas/Problem"}
              examples:
                moveWithoutDice: {$ref: "#/components/examples/exportRecordMoveWithoutDice"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /v1/batch:
    post:
      operationId: runBatch
      tags: [batch]
      summary: Run many operations on one position each
      description: |
        Up to 256 requests, each the `path` and the `body` of an operation on one position.
        Each response is what the single request would get, and one bad item spoils no other.
        A batch that would list over 50,000 moves is a 413.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/BatchRequest"}
            examples:
              two:
                value:
                  requests:
                    - {path: /v1/cube, body: {position: 4HPwATDgc/ABMA}}
                    - {path: /v1/result, body: {position: 4HPwATDgc/ABMA}}
              oneRefused:
                summary: One bad item spoils no other
                value:
                  requests:
                    - {path: /v1/moves, body: {position: 4HPwATDgc/ABMA}}
                    - {path: /v1/result, body: {position: 4HPwATDgc/ABMA}}
      responses:
        "200":
          description: The responses, in the order of the requests.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/BatchAnswer"}
              examples:
                two: {$ref: "#/components/examples/runBatchTwo"}
                oneRefused: {$ref: "#/components/examples/runBatchOneRefused"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "408": {$ref: "#/components/responses/RequestTimeout"}
        "413": {$ref: "#/components/responses/TooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedEncoding"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Check that the service answers
      description: For a load balancer or a readiness probe. It names the version that is running.
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema: {$ref: "#/components/schemas/Health"}
              examples:
                ok: {$ref: "#/components/examples/getHealthOk"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Prometheus metrics
      description: For a scraper on your own network. The shipped nginx does not pass it on.
      responses:
        "200":
          description: Requests, latency and contract violations, summed over the workers.
          content:
            text/plain:
              schema: {type: string}
              examples:
                excerpt: {$ref: "#/components/examples/metrics"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /openapi.yaml:
    get:
      operationId: getContractAsYaml
      tags: [service]
      summary: This contract, as written
      description: For code generators, mock servers and contract tests.
      responses:
        "200":
          description: The contract, in the type that `Accept` prefers.
          content:
            application/yaml:
              examples:
                excerpt: {$ref: "#/components/examples/contractAsYaml"}
            text/yaml:
              schema: {type: string}
              examples:
                excerpt: {$ref: "#/components/examples/contractAsYaml"}
        "304": {$ref: "#/components/responses/NotModified"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /openapi.json:
    get:
      operationId: getContractAsJson
      tags: [service]
      summary: This contract, as JSON
      description: The same contract as `/openapi.yaml`, for tools that prefer JSON.
      responses:
        "200":
          description: The contract.
          content:
            application/json:
              schema: {title: OpenApiDocument, type: object}
              examples:
                excerpt: {$ref: "#/components/examples/contractAsJson"}
        "304": {$ref: "#/components/responses/NotModified"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /docs:
    get:
      operationId: getReferencePage
      tags: [service]
      summary: The interactive reference for this contract
      description: A page on which each operation can be read about and tried.
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
              examples:
                page: {$ref: "#/components/examples/getReferencePagePage"}
        "304": {$ref: "#/components/responses/NotModified"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: The playground
      description: A page on which to play, set a position up, or check a recorded match.
      responses:
        "200":
          description: The page.
          content:
            text/html:
              schema: {type: string}
              examples:
                page: {$ref: "#/components/examples/getPlaygroundPage"}
        "304": {$ref: "#/components/responses/NotModified"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "500": {$ref: "#/components/responses/InternalError"}
        "502": {$ref: "#/components/responses/BadGateway"}
        "503": {$ref: "#/components/responses/Overloaded"}
        "504": {$ref: "#/components/responses/GatewayTimeout"}

components:
  parameters:
    Dice:
      name: dice
      in: query
      description: The roll, as `62`, `6-2` or `6,2`. Without it, the ID's dice serve.
      schema: {type: string, pattern: "^[1-6][-,]?[1-6]$"}
    Variant: {name: variant, in: query, schema: {$ref: "#/components/schemas/Variant"}}
    MaxCube: {name: max_cube, in: query, schema: {$ref: "#/components/schemas/CubeValue"}}
    Crawford:
      name: crawford
      in: query
      description: The option of `Rules`, not the flag of the current game.
      schema: {type: boolean}
    Jacoby: {name: jacoby, in: query, schema: {type: boolean}}
    Beavers: {name: beavers, in: query, schema: {type: integer, minimum: 0, maximum: 2}}
    AutomaticDoubles:
      {name: automatic_doubles, in: query, schema: {type: integer, minimum: 0, maximum: 100}}
    Backgammon: {name: backgammon, in: query, schema: {$ref: "#/components/schemas/BackgammonRule"}}
    DeadCube: {name: dead_cube, in: query, schema: {type: boolean}}
    Opener: {name: opener, in: query, schema: {$ref: "#/components/schemas/Opener"}}

  headers:
    ETag:
      description: Send it as `If-None-Match` to get a 304.
      schema: {type: string}
    CacheControl:
      description: Any cache may keep the answer for a day.
      schema: {type: string}

  responses:
    NotModified:
      description: The ETag in `If-None-Match` is still current.
    BadRequest:
      description: The request is not JSON, repeats a key or breaks its schema.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            badRequest: {$ref: "#/components/examples/badRequest"}
    RequestTimeout:
      description: The body did not arrive in time.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            requestTimeout: {$ref: "#/components/examples/requestTimeout"}
    UnsupportedEncoding:
      description: The body is compressed, and not with gzip, or its `charset` is not known.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            unsupportedEncoding: {$ref: "#/components/examples/unsupportedEncoding"}
    TooLarge:
      description: The request is past a limit.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            tooLarge: {$ref: "#/components/examples/tooLarge"}
    UriTooLong:
      description: The request line is too long. Send the position in a POST.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            uriTooLong: {$ref: "#/components/examples/uriTooLong"}
    TooManyRequests:
      description: The proxy's rate limit is reached. Try again after `Retry-After` seconds.
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: {type: integer, examples: [1]}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            rateLimited: {$ref: "#/components/examples/rateLimited"}
    InternalError:
      description: A bug in the service or the death of one of its processes, never the caller's mistake.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            internalError: {$ref: "#/components/examples/internalError"}
    BadGateway:
      description: The proxy could reach no replica. Every operation is safe to try again.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            badGateway: {$ref: "#/components/examples/badGateway"}
    Overloaded:
      description: |
        The worker holds as much long work or as many bytes as it may. The request had no effect:
        send it again after `Retry-After` seconds.
      headers:
        Retry-After:
          description: Seconds to wait.
          schema: {type: integer, examples: [2]}
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            overloaded: {$ref: "#/components/examples/overloaded"}
    GatewayTimeout:
      description: The work passed the service's deadline, or the proxy gave up waiting for it.
      content:
        application/problem+json:
          schema: {$ref: "#/components/schemas/Problem"}
          examples:
            gatewayTimeout: {$ref: "#/components/examples/gatewayTimeout"}

  schemas:
    # ---- A position: closed, and the same in requests and answers

    Player:
      type: string
      enum: [black, white]

    Side:
      description: |
        One player's checkers by place, in their own numbering: `1` to `24`, `bar` and `off`. They
        must total the variant's checkers, `off` included. Answers leave out zeros.
      type: object
      propertyNames:
        enum: [bar, "24", "23", "22", "21", "20", "19", "18", "17", "16", "15", "14", "13",
               "12", "11", "10", "9", "8", "7", "6", "5", "4", "3", "2", "1", "off"]
      additionalProperties: {type: integer, minimum: 0, maximum: 15}

    Board:
      type: object
      additionalProperties: false
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/Side"}
        white: {$ref: "#/components/schemas/Side"}

    CubeValue:
      type: integer
      enum: [1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096]

    Offer:
      type: string
      enum: [double, beaver, raccoon]

    Cube:
      description: |
        `offer` appears while an answer is awaited. `value` is then what a pass would cost, and
        after a beaver or a raccoon the owner is the player who was first doubled.
      type: object
      additionalProperties: false
      required: [value]
      properties:
        value: {$ref: "#/components/schemas/CubeValue"}
        owner:
          description: Null while the cube is centred.
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]
        offer: {$ref: "#/components/schemas/Offer"}

    Score:
      type: object
      additionalProperties: false
      required: [black, white]
      properties:
        black: {type: integer, minimum: 0, maximum: 2147483647}
        white: {type: integer, minimum: 0, maximum: 2147483647}

    Match:
      description: Without a `score` it is 0-0.
      type: object
      additionalProperties: false
      required: [length]
      properties:
        length: {type: integer, minimum: 1, maximum: 32767}
        score: {$ref: "#/components/schemas/Score"}
        crawford:
          description: |
            Whether this is the Crawford game, which has no cube. It is required while one player
            alone needs one point, unless `rules.crawford` is off: true for the first game at that
            score, and false after it.
          type: boolean

    Variant:
      type: string
      enum: [standard, nackgammon, hypergammon]

    BackgammonRule:
      description: |
        Under `bar_only`, a checker in the winner's home board makes no backgammon. Under `none`
        there is no triple win, and what would be one is a gammon.
      type: string
      enum: [standard, bar_only, none]

    Opener:
      description: |
        Under `roll`, each player rolls one die, and the higher roller plays those two. Under `winner`,
        single dice decide only who opens the first game, and each later one is opened by the last
        one's winner. The opener then rolls both dice afresh, so a doublet is possible.
      type: string
      enum: [roll, winner]

    Rules:
      description: |
        The options. Answers list only those that differ from the defaults: the standard variant
        and backgammon rule, `max_cube` 64, `crawford` and `dead_cube` on, `opener` `roll`, and the
        rest off. Beside a position or an ID in a request, each option given overrides the position's own.
      type: object
      additionalProperties: false
      properties:
        variant: {$ref: "#/components/schemas/Variant"}
        max_cube: {$ref: "#/components/schemas/CubeValue"}
        crawford:
          description: Whether a match has a Crawford game.
          type: boolean
        jacoby:
          description: Money play only. Gammons count single while the cube is centred.
          type: boolean
        beavers:
          description: Money play only. 1 allows beavers, and 2 raccoons too.
          type: integer
          minimum: 0
          maximum: 2
        automatic_doubles:
          description: Money play only. So many tied opening rolls double the cube.
          type: integer
          minimum: 0
          maximum: 100
        backgammon: {$ref: "#/components/schemas/BackgammonRule"}
        dead_cube:
          description: |
            Match play only. A player whose score plus the cube already reaches the length cannot
            double. With false they may, as some sites and apps allow.
          type: boolean
        opener: {$ref: "#/components/schemas/Opener"}

    GameKind:
      type: string
      enum: [single, gammon, backgammon]

    Ending:
      description: |
        A pass, a resignation or a concession. `kind` is what was given up, by default `single`.
        Only a concession has a `cause`.
      type: object
      additionalProperties: false
      required: [winner, reason]
      properties:
        winner: {$ref: "#/components/schemas/Player"}
        reason: {type: string, enum: [pass, resignation, concession]}
        kind: {$ref: "#/components/schemas/GameKind"}
        cause: {$ref: "#/components/schemas/ConcessionCause"}

    ConcessionCause:
      type: string
      enum: [time, absence, choice]

    ResignationOffer:
      description: "`player` offers to lose a game of this `kind`, and awaits the answer."
      type: object
      additionalProperties: false
      required: [player, kind]
      properties:
        player: {$ref: "#/components/schemas/Player"}
        kind: {$ref: "#/components/schemas/GameKind"}

    Position:
      description: |
        A game in progress. No `cube` is a centred 1, and no `match` is money play. `turn` is the
        player who is to roll, also while the opponent considers a double. `dice` is a roll that
        is made and not yet played. It serves where a request has no dice, and the service sets it
        only in a game with a `stream`. A position must be consistent, but need not be reachable.
      type: object
      additionalProperties: false
      required: [board, turn]
      properties:
        board: {$ref: "#/components/schemas/Board"}
        turn: {$ref: "#/components/schemas/Player"}
        cube: {$ref: "#/components/schemas/Cube"}
        match: {$ref: "#/components/schemas/Match"}
        rules: {$ref: "#/components/schemas/Rules"}
        opening:
          description: The first move of a game. It allows no double, and by default no doublet.
          type: boolean
        ended: {$ref: "#/components/schemas/Ending"}
        resignation: {$ref: "#/components/schemas/ResignationOffer"}
        dice: {$ref: "#/components/schemas/Dice"}

    PositionId:
      description: |
        An XGID, a GNU Backgammon `PositionID:MatchID`, a bare Position ID with Black on turn, a FIBS
        `board:` line, an OGID or Snowie's position text. It may have labels, or stand inside other
        text. Its dice serve when the request has none.
      type: string
      maxLength: 16384

    PositionOrId:
      oneOf:
        - $ref: "#/components/schemas/Position"
        - $ref: "#/components/schemas/PositionId"

    Die: {type: integer, minimum: 1, maximum: 6}

    Dice:
      description: A roll, in either order.
      type: array
      minItems: 2
      maxItems: 2
      items: {$ref: "#/components/schemas/Die"}

    OptionalDice:
      description: A roll, in either order, or null.
      type: [array, "null"]
      minItems: 2
      maxItems: 2
      items: {$ref: "#/components/schemas/Die"}

    # ---- Requests

    Place:
      description: A point in the mover's numbering; 25 is the bar and 0 is off.
      type: integer
      minimum: 0
      maximum: 25

    NotationStyle:
      description: "`standard` is `Bar/22, 8/3(2)` and the default; `gnubg` is `bar/22 8/3(2)`."
      type: string
      enum: [standard, gnubg]

    Notation:
      description: A play in any usual spelling, such as `24/18*/13` or `8-5 6-5`. `0` is no play.
      type: string
      maxLength: 200

    StepInput:
      description: |
        One die's step. `die` and `hit` are checked if given. A missing die is the smallest that
        lets the play be completed.
      type: object
      additionalProperties: false
      required: [from, to]
      properties:
        from: {$ref: "#/components/schemas/Place"}
        to: {$ref: "#/components/schemas/Place"}
        die: {$ref: "#/components/schemas/Die"}
        hit: {type: boolean}

    StepsInput:
      description: Steps in the order played. An empty list is a forfeited turn.
      type: array
      maxItems: 16
      items: {$ref: "#/components/schemas/StepInput"}

    BoardMove:
      description: The board as it stands after the move.
      type: object
      additionalProperties: false
      required: [board]
      properties:
        board: {$ref: "#/components/schemas/Board"}

    MoveInput:
      oneOf:
        - $ref: "#/components/schemas/Notation"
        - $ref: "#/components/schemas/StepsInput"
        - $ref: "#/components/schemas/BoardMove"

    IdFormat:
      type: string
      enum: [xgid, gnubg_id]

    Include:
      description: IDs to add to each move, of the position that it leads to.
      type: array
      maxItems: 2
      items: {$ref: "#/components/schemas/IdFormat"}

    ResultRequest:
      type: object
      additionalProperties: false
      required: [position]
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}

    Layout:
      description: |
        How an engine holds a board, from the mover's side. A point p is in its owner's numbering.

        - `gnubg`: 50 counts, the opponent's points 1 to 24 and bar, and then the mover's.
        - `wildbg`: 26 numbers, the mover's positive. The mover's p is at index p and the
          opponent's at 25 - p. The mover's bar is at 25 and the opponent's at 0.
        - `pgx`: 28 numbers, the mover's positive. The mover's p is at 24 - p and the opponent's
          at p - 1. The bars are at 24 and 25 and the borne-off checkers at 26 and 27, mover first.
      type: string
      enum: [gnubg, wildbg, pgx]

    BoardArray:
      description: A board in a `Layout`. A resulting board is still from the mover's side.
      type: array
      minItems: 26
      maxItems: 50
      items: {type: integer, minimum: -15, maximum: 15}

    RollRequest:
      description: |
        Give `position`, or `layout` and `board` with an optional `turn`, by default Black's, or
        `frame`, `fixed` and `turn`. Either kind of board may have `cube`, `match` and `opening`
        beside it, as a position has them.
      type: object
      additionalProperties: false
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        layout: {$ref: "#/components/schemas/Layout"}
        board: {$ref: "#/components/schemas/BoardArray"}
        turn: {$ref: "#/components/schemas/Player"}
        frame: {$ref: "#/components/schemas/Frame"}
        fixed: {$ref: "#/components/schemas/FixedBoard"}
        cube: {$ref: "#/components/schemas/Cube"}
        match: {$ref: "#/components/schemas/Match"}
        opening: {type: boolean}
      dependentSchemas:
        cube: {not: {required: [position]}}
        match: {not: {required: [position]}}
        opening: {not: {required: [position]}}
      if: {required: [board]}
      then: {required: [layout], not: {required: [position]}}
      else:
        if: {required: [fixed]}
        then: {required: [frame, turn], not: {required: [position]}}
        else: {required: [position], not: {required: [turn]}}
      not: {required: [board, fixed]}

    CompactRequest:
      description: Give `position`, or `layout` and `board`.
      type: object
      additionalProperties: false
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        layout: {$ref: "#/components/schemas/Layout"}
        board: {$ref: "#/components/schemas/BoardArray"}
        turn: {$ref: "#/components/schemas/Player"}
        boards:
          description: Adds the resulting arrays, and needs a `layout`.
          type: boolean
      if: {required: [board]}
      then: {required: [layout], not: {required: [position]}}
      else: {required: [position], not: {required: [turn]}}
      dependentSchemas:
        boards: {if: {properties: {boards: {const: true}}}, then: {required: [layout]}}

    CompareRequest:
      type: object
      additionalProperties: false
      required: [layout, board, dice, boards]
      properties:
        layout: {$ref: "#/components/schemas/Layout"}
        board: {$ref: "#/components/schemas/BoardArray"}
        dice: {$ref: "#/components/schemas/Dice"}
        boards: {type: array, maxItems: 5000, items: {$ref: "#/components/schemas/BoardArray"}}
        rules: {$ref: "#/components/schemas/Rules"}

    Topic:
      description: |
        By default that of the `rule`, or else `moves`. `judge` and `game` have the rules of `moves`.
      type: string
      enum: [moves, cube, result, judge, game]

    GradedRule:
      type: string
      enum: [movement, entry, blocks, hits, hits_on_the_way, either_order, both_dice, higher_die,
             doublets, partial_doublets, no_move, bear_off, bear_off_same_turn, bear_off_high_die,
             bear_off_gaps, bear_off_contact, last_checker, cube_rights, cube_closed_out,
             cube_opening, cube_limit, crawford, post_crawford, dead_cube, winner, gammon,
             backgammon, cube_value, jacoby, match_points, next_game]

    MovesRequest:
      type: object
      additionalProperties: false
      required: [position]
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        notation: {$ref: "#/components/schemas/NotationStyle"}
        include: {$ref: "#/components/schemas/Include"}

    ValidateRequest:
      type: object
      additionalProperties: false
      required: [position, move]
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        move: {$ref: "#/components/schemas/MoveInput"}
        notation: {$ref: "#/components/schemas/NotationStyle"}

    NextRequest:
      type: object
      additionalProperties: false
      required: [position]
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        steps: {$ref: "#/components/schemas/StepsInput"}
        notation: {$ref: "#/components/schemas/NotationStyle"}

    GraphRequest:
      type: object
      additionalProperties: false
      required: [position]
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        notation: {$ref: "#/components/schemas/NotationStyle"}

    DiceStream:
      description: |
        Dice that players can check. Roll *n* is *v* = HMAC-SHA256(key `seed`, message `salt:n`,
        both UTF-8) as a big-endian integer, modulo 36. The dice are *v* div 6 + 1 and
        *v* mod 6 + 1.
      type: object
      additionalProperties: false
      required: [seed]
      properties:
        seed:
          description: |
            The game server's secret until the match is over. It is never logged. `/v1/games` without
            `previous` wants at least 32 characters and at most 64 bytes, since the commitment of any
            other seed gives its rolls away.
          type: string
          minLength: 1
          maxLength: 1024
        salt:
          description: The players' contribution, by default empty.
          type: string
          maxLength: 1024
        index:
          description: |
            The number of the roll now due. `/v1/games` and `/v1/actions` require it: 0 at first,
            and then the last `stream_index`. Anywhere else it is 0 by default.
          type: integer
          minimum: 0
          maximum: 2000000000
        commitment:
          description: |
            The SHA-256 that the players were shown. A seed that does not fit it is a
            `commitment_mismatch`: a fault in a replay, and a 422 anywhere else.
          type: string
          minLength: 64
          maxLength: 64

    DiceRequest:
      type: object
      additionalProperties: false
      properties:
        stream: {$ref: "#/components/schemas/DiceStream"}
        count:
          description: Adds `rolls`, of which `dice` is the first.
          type: integer
          minimum: 1
          maximum: 10000

    OpeningRoll:
      type: object
      additionalProperties: false
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/Die"}
        white: {$ref: "#/components/schemas/Die"}

    GameRequest:
      description: |
        A first game takes `match` and `rules`. Each later one takes `previous` in their place: the
        finished position of the last game, which carries the score, the Crawford game and the
        options on. Where the option `opener` is `winner`, `dice` is the opener's own roll, for a
        server that rolls for itself.
      type: object
      additionalProperties: false
      properties:
        match:
          description: Absent or null for money play.
          anyOf: [{$ref: "#/components/schemas/Match"}, {type: "null"}]
        rules: {$ref: "#/components/schemas/Rules"}
        opening_rolls:
          description: |
            Any ties and then one unequal pair, or none where the last game's winner opens. If absent,
            the service rolls.
          type: array
          maxItems: 100
          items: {$ref: "#/components/schemas/OpeningRoll"}
        stream: {$ref: "#/components/schemas/DiceStream", required: [index]}
        previous: {$ref: "#/components/schemas/Position"}
        frame: {$ref: "#/components/schemas/Frame"}
        dice: {$ref: "#/components/schemas/Dice"}
      dependentSchemas:
        previous: {properties: {match: {type: "null"}}, not: {required: [rules]}}

    MoveAction:
      description: |
        Give one of `move`, `steps` and `after`. The last two are in an app's own numbers, and need
        a `frame` beside the action: the steps in the order played, or the board that they left.
      type: object
      additionalProperties: false
      required: [type]
      minProperties: 2
      maxProperties: 2
      properties:
        type: {type: string, const: move}
        move: {$ref: "#/components/schemas/MoveInput"}
        steps: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/FixedStepInput"}}
        after: {$ref: "#/components/schemas/FixedBoard"}

    RollAction:
      description: The player does not double, and the service rolls from the `stream`.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: roll}

    CubeActionType:
      type: string
      enum: [double, take, pass, beaver, raccoon]

    CubeAction:
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {$ref: "#/components/schemas/CubeActionType"}

    ResignAction:
      description: Possible at any time, and worth its kind times `cube.value`.
      type: object
      additionalProperties: false
      required: [type, kind]
      properties:
        type: {type: string, const: resign}
        kind: {$ref: "#/components/schemas/GameKind"}

    OfferResignationAction:
      description: Possible at any time. Until it is answered, only a concession is accepted.
      type: object
      additionalProperties: false
      required: [type, kind]
      properties:
        type: {type: string, const: offer_resignation}
        kind: {$ref: "#/components/schemas/GameKind"}

    ResignationAnswerType:
      type: string
      enum: [accept_resignation, reject_resignation]

    ResignationAnswerAction:
      description: The opponent's answer. A rejection restores the position exactly.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {$ref: "#/components/schemas/ResignationAnswerType"}

    ConcedeAction:
      description: |
        `player` loses at once, with no consent. In a match the opponent gets the points that they
        still need. For money it costs `kind`, by default the most that can still be lost: a single
        game once the loser has borne off a checker, and a gammon once no backgammon can happen.
        With the `scope` `game`, it costs that in a match too, and ends as a resignation.
      type: object
      additionalProperties: false
      required: [type, cause]
      properties:
        type: {type: string, const: concede}
        cause: {$ref: "#/components/schemas/ConcessionCause"}
        kind: {$ref: "#/components/schemas/GameKind"}
        scope: {$ref: "#/components/schemas/ConcessionScope"}

    ConcessionScope:
      description: What is given up, by default the `match`.
      type: string
      enum: [match, game]

    Action:
      discriminator:
        propertyName: type
        mapping:
          move: "#/components/schemas/MoveAction"
          roll: "#/components/schemas/RollAction"
          double: "#/components/schemas/CubeAction"
          take: "#/components/schemas/CubeAction"
          pass: "#/components/schemas/CubeAction"
          beaver: "#/components/schemas/CubeAction"
          raccoon: "#/components/schemas/CubeAction"
          resign: "#/components/schemas/ResignAction"
          offer_resignation: "#/components/schemas/OfferResignationAction"
          accept_resignation: "#/components/schemas/ResignationAnswerAction"
          reject_resignation: "#/components/schemas/ResignationAnswerAction"
          concede: "#/components/schemas/ConcedeAction"
      oneOf:
        - $ref: "#/components/schemas/MoveAction"
        - $ref: "#/components/schemas/CubeAction"
        - $ref: "#/components/schemas/ResignAction"
        - $ref: "#/components/schemas/OfferResignationAction"
        - $ref: "#/components/schemas/ResignationAnswerAction"
        - $ref: "#/components/schemas/ConcedeAction"
        - $ref: "#/components/schemas/RollAction"

    ActionRequest:
      description: |
        `player` is who acts. `resign` needs the opponent as `accepted_by`.

        With a `stream` the service rolls, and the position holds the roll. Without one, give `dice`
        once they are rolled: a move needs them, and a double is refused after them. `next_dice`
        asks for the graph of the move to come, unless its player may still double. Dice that are given
        must be the stream's and the position's, where those have any.
      type: object
      additionalProperties: false
      required: [position, player, action]
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        player: {$ref: "#/components/schemas/Player"}
        accepted_by: {$ref: "#/components/schemas/Player"}
        action: {$ref: "#/components/schemas/Action"}
        next_dice: {$ref: "#/components/schemas/OptionalDice"}
        stream: {$ref: "#/components/schemas/DiceStream", required: [index]}
        relayed:
          description: |
            True by default: `action` is the player's own. A concession must then be by `choice` and
            for no less than the default, and under a `stream` a player who could double must roll
            before they move. Send false for what the server decides, such as a loss on time.
          type: boolean
        frame: {$ref: "#/components/schemas/Frame"}

    DiagramFormat:
      description: By default `svg`.
      type: string
      enum: [svg, text]

    HomeSide:
      description: The side of the home boards, by default `right`.
      type: string
      enum: [right, left]

    DiagramRequest:
      description: The points are numbered for `bottom`, by default Black.
      type: object
      additionalProperties: false
      required: [position]
      properties:
        position: {$ref: "#/components/schemas/PositionOrId"}
        rules: {$ref: "#/components/schemas/Rules"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        move: {$ref: "#/components/schemas/MoveInput"}
        bottom: {$ref: "#/components/schemas/Player"}
        format: {$ref: "#/components/schemas/DiagramFormat"}
        home: {$ref: "#/components/schemas/HomeSide"}

    DiceProof:
      description: The `receipt` that a player kept before sending their `salt`. It needs a `stream`.
      type: object
      additionalProperties: false
      required: [receipt, salt]
      properties:
        receipt: {type: string, pattern: "^[0-9a-f]{64}[.][0-9a-f]{64}[.][0-9a-f]{64}$"}
        salt: {type: string, maxLength: 1024}

    ReplayTextRequest:
      type: object
      additionalProperties: false
      required: [text]
      properties:
        text:
          description: As long as the limit of the body allows.
          type: string
        stream: {$ref: "#/components/schemas/DiceStream"}
        proof: {$ref: "#/components/schemas/DiceProof"}

    ReplayRecordRequest:
      description: "`dice` is a roll that is still to play where the record stops."
      type: object
      additionalProperties: false
      required: [record]
      properties:
        record: {$ref: "#/components/schemas/Record"}
        stream: {$ref: "#/components/schemas/DiceStream"}
        tags: {$ref: "#/components/schemas/Tags"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        proof: {$ref: "#/components/schemas/DiceProof"}

    ReplayRequest:
      description: |
        With a `stream`, a roll or an opener that is not the stream's is a `dice_mismatch` fault, and
        an unfinished game before another is an `unfinished_game`. A `proof` that does not fit the
        stream is a `proof_mismatch`.
      oneOf:
        - $ref: "#/components/schemas/ReplayTextRequest"
        - $ref: "#/components/schemas/ReplayRecordRequest"

    Tags:
      description: What a record says about itself, as text. A longer value in a file is shortened.
      type: object
      additionalProperties: false
      properties:
        event: {type: string, maxLength: 500}
        round: {type: string, maxLength: 500}
        date: {type: string, maxLength: 500}
        time: {type: string, maxLength: 500}
        site: {type: string, maxLength: 500}
        match_id: {type: string, maxLength: 500}
        annotator: {type: string, maxLength: 500}
        transcriber: {type: string, maxLength: 500}
        comment: {type: string, maxLength: 500}

    RecordFormat:
      type: string
      enum: [table, mat, sgf]

    ExportRequest:
      description: "`dice` is a roll that is still to play where the record stops."
      type: object
      additionalProperties: false
      required: [record, format]
      properties:
        record: {$ref: "#/components/schemas/Record"}
        format: {$ref: "#/components/schemas/RecordFormat"}
        tags: {$ref: "#/components/schemas/Tags"}
        dice: {$ref: "#/components/schemas/OptionalDice"}

    BatchPath:
      type: string
      enum:
        - /v1/moves
        - /v1/moves/validate
        - /v1/moves/next
        - /v1/cube
        - /v1/result
        - /v1/actions
        - /v1/positions/convert
        - /v1/moves/graph
        - /v1/moves/compact
        - /v1/moves/compare
        - /v1/fixed/moves
        - /v1/fixed/validate
        - /v1/fixed/next

    BatchBody:
      description: The body of the single request, or of its response.
      type: object
      additionalProperties: true

    BatchItem:
      type: object
      additionalProperties: false
      required: [path, body]
      properties:
        path: {$ref: "#/components/schemas/BatchPath"}
        body: {$ref: "#/components/schemas/BatchBody"}

    BatchRequest:
      type: object
      additionalProperties: false
      required: [requests]
      properties:
        requests: {type: array, maxItems: 256, items: {$ref: "#/components/schemas/BatchItem"}}

    # ---- An app's own numbers

    FixedPoints:
      description: The app's list of points. Black's counts are positive, and White's negative.
      type: array
      minItems: 24
      maxItems: 24
      items: {type: integer, minimum: -15, maximum: 15}

    FixedPlace:
      description: A point, a bar or a tray, as the frame numbers it.
      type: integer
      minimum: -9999
      maximum: 9999

    FixedPlaces:
      type: object
      additionalProperties: false
      required: [black, white]
      properties:
        black: {$ref: "#/components/schemas/FixedPlace"}
        white: {$ref: "#/components/schemas/FixedPlace"}

    Frame:
      description: |
        How an app numbers its board. `start` is the standard opening position as the app writes
        it, whatever variant is played, and tells which way Black moves. `bar` and `off` stand for
        each player's bar and tray in a step. They are any numbers that are no point, and by default
        lie just beyond the two ends. A player's two may be the same.
      type: object
      additionalProperties: false
      required: [start, first_point]
      properties:
        start: {$ref: "#/components/schemas/FixedPoints"}
        first_point:
          description: The number of the list's first point in a step.
          type: integer
          minimum: 0
          maximum: 1
        bar: {$ref: "#/components/schemas/FixedPlaces"}
        "off": {$ref: "#/components/schemas/FixedPlaces"}

    CheckerCounts:
      type: object
      additionalProperties: false
      required: [black, white]
      properties:
        black: {type: integer, minimum: 0, maximum: 15}
        white: {type: integer, minimum: 0, maximum: 15}

    FixedBoard:
      description: A board that never turns round. Each side must total the variant's checkers.
      type: object
      additionalProperties: false
      required: [points, bar, "off"]
      properties:
        points: {$ref: "#/components/schemas/FixedPoints"}
        bar: {$ref: "#/components/schemas/CheckerCounts"}
        "off": {$ref: "#/components/schemas/CheckerCounts"}

    FixedStepInput:
      description: |
        Give `to` or `die`, or both. Without `die` it may be a drag over several dice. That takes a
        path that hits nothing on the way if there is one, and else the only legal path. `hit` is
        checked if given.
      type: object
      additionalProperties: false
      required: [from]
      if: {not: {required: [die]}}
      then: {required: [to]}
      properties:
        from: {$ref: "#/components/schemas/FixedPlace"}
        to: {$ref: "#/components/schemas/FixedPlace"}
        die: {$ref: "#/components/schemas/Die"}
        hit: {type: boolean}

    FixedMovesRequest:
      type: object
      additionalProperties: false
      required: [frame, board, turn, dice]
      properties:
        frame: {$ref: "#/components/schemas/Frame"}
        board: {$ref: "#/components/schemas/FixedBoard"}
        turn: {$ref: "#/components/schemas/Player"}
        dice: {$ref: "#/components/schemas/Dice"}
        rules: {$ref: "#/components/schemas/Rules"}
        cube: {$ref: "#/components/schemas/Cube"}
        match: {$ref: "#/components/schemas/Match"}
        opening: {type: boolean}

    FixedValidateRequest:
      description: Give `steps` in the order played, or `after`, the board that the move left.
      type: object
      additionalProperties: false
      required: [frame, board, turn, dice]
      properties:
        frame: {$ref: "#/components/schemas/Frame"}
        board: {$ref: "#/components/schemas/FixedBoard"}
        turn: {$ref: "#/components/schemas/Player"}
        dice: {$ref: "#/components/schemas/Dice"}
        rules: {$ref: "#/components/schemas/Rules"}
        cube: {$ref: "#/components/schemas/Cube"}
        match: {$ref: "#/components/schemas/Match"}
        opening: {type: boolean}
        steps: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/FixedStepInput"}}
        after: {$ref: "#/components/schemas/FixedBoard"}
      if: {required: [after]}
      then: {not: {required: [steps]}}
      else: {required: [steps]}

    FixedNextRequest:
      type: object
      additionalProperties: false
      required: [frame, board, turn, dice]
      properties:
        frame: {$ref: "#/components/schemas/Frame"}
        board: {$ref: "#/components/schemas/FixedBoard"}
        turn: {$ref: "#/components/schemas/Player"}
        dice: {$ref: "#/components/schemas/Dice"}
        rules: {$ref: "#/components/schemas/Rules"}
        cube: {$ref: "#/components/schemas/Cube"}
        match: {$ref: "#/components/schemas/Match"}
        opening: {type: boolean}
        steps: {type: array, maxItems: 16, items: {$ref: "#/components/schemas/FixedStepInput"}}

    # ---- A whole match

    MatchKey:
      description: |
        The app's one secret, the same for all its matches, such as 32 random bytes in hex. It signs
        each state, and each match's dice follow from it. It is never logged or repeated.
      type: string
      minLength: 32
      maxLength: 1024

    MatchState:
      description: |
        Opaque, URL-safe and signed, with no secret in it. It grows by about 8 characters a turn, so
        store it as text of any length. It opens in every later release.
      type: string

    MatchTime:
      description: |
        When it happened, by default the service's own time. Send it with every call on a match, or with
        none. Once the clock has started, time that runs backwards counts as none.
      type: string
      format: date-time

    ClockSettings:
      description: |
        In seconds. The clock starts with the first opening roll, and runs for the awaited player.
        Each turn, cube decision, answer to an offer and `ready` has `delay` free seconds, by default
        none, and the rest comes out of that player's `reserve`.
      type: object
      additionalProperties: false
      required: [reserve]
      properties:
        reserve: {type: integer, minimum: 0, maximum: 100000000}
        delay: {type: integer, minimum: 0, maximum: 100000000}
        increment:
          description: Added to a player's reserve after each of their moves. By default 0.
          type: integer
          minimum: 0
          maximum: 100000000
        enforced:
          description: |
            True by default. If false, nothing happens at the deadline: the reserve stays at 0, play
            may go on, and the app may make a ruling.
          type: boolean

    MatchRequest:
      description: |
        Without a `frame`, every point is in Black's own numbers, from 1. `score` is the score to start
        from, for penalty points or a match that began elsewhere.
      type: object
      additionalProperties: false
      required: [key]
      properties:
        key: {$ref: "#/components/schemas/MatchKey"}
        length:
          description: Absent or null for a money session.
          type: [integer, "null"]
          minimum: 1
          maximum: 99
        rules: {$ref: "#/components/schemas/Rules"}
        players: {$ref: "#/components/schemas/Players"}
        clock: {$ref: "#/components/schemas/ClockSettings"}
        frame: {$ref: "#/components/schemas/Frame"}
        at: {$ref: "#/components/schemas/MatchTime"}
        score: {$ref: "#/components/schemas/Score"}
        crawford:
          description: |
            Whether the first game is the Crawford game. It is required if `score` leaves one player
            alone needing one point, unless `rules.crawford` is off.
          type: boolean

    ReadyAction:
      description: Before each game, from Black and then from White.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: ready}
        salt:
          description: |
            Only with a player's first `ready`. The rolls depend on it. After a `commit` it must be the
            salt of that hash.
          type: string
          maxLength: 200

    CommitAction:
      description: |
        In place of a player's first `ready`, so that nobody can pick the dice. Once Black and then
        White have spoken, each who has committed is awaited for `ready` with their salt.
      type: object
      additionalProperties: false
      required: [type, hash]
      properties:
        type: {type: string, const: commit}
        hash:
          description: The SHA-256, in hex, of a random salt of 32 to 200 characters.
          type: string
          pattern: "^[0-9a-fA-F]{64}$"

    LeaveAction:
      description: In place of `ready`, it ends a money session.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: leave}

    MatchAction:
      description: |
        A move's `steps` or `after` are in the match's frame. A concession is by `choice`, and is open
        to either player at any time. Only the awaited player may offer to resign.
      discriminator:
        propertyName: type
        mapping:
          ready: "#/components/schemas/ReadyAction"
          commit: "#/components/schemas/CommitAction"
          leave: "#/components/schemas/LeaveAction"
          move: "#/components/schemas/MoveAction"
          roll: "#/components/schemas/RollAction"
          double: "#/components/schemas/CubeAction"
          take: "#/components/schemas/CubeAction"
          pass: "#/components/schemas/CubeAction"
          beaver: "#/components/schemas/CubeAction"
          raccoon: "#/components/schemas/CubeAction"
          offer_resignation: "#/components/schemas/OfferResignationAction"
          accept_resignation: "#/components/schemas/ResignationAnswerAction"
          reject_resignation: "#/components/schemas/ResignationAnswerAction"
          concede: "#/components/schemas/ConcedeAction"
      oneOf:
        - $ref: "#/components/schemas/ReadyAction"
        - $ref: "#/components/schemas/LeaveAction"
        - $ref: "#/components/schemas/MoveAction"
        - $ref: "#/components/schemas/RollAction"
        - $ref: "#/components/schemas/CubeAction"
        - $ref: "#/components/schemas/OfferResignationAction"
        - $ref: "#/components/schemas/ResignationAnswerAction"
        - $ref: "#/components/schemas/ConcedeAction"
        - $ref: "#/components/schemas/CommitAction"

    MatchMessage:
      description: What a player's client sends. `number` is that of the view that they acted on.
      type: object
      additionalProperties: false
      required: [number, action]
      properties:
        number: {type: integer, minimum: 0, maximum: 2147483647}
        action: {$ref: "#/components/schemas/MatchAction"}

    MatchActionRequest:
      type: object
      additionalProperties: false
      required: [key, state, player, message]
      properties:
        key: {$ref: "#/components/schemas/MatchKey"}
        state: {$ref: "#/components/schemas/MatchState"}
        player: {$ref: "#/components/schemas/Player"}
        message: {$ref: "#/components/schemas/MatchMessage"}
        at: {$ref: "#/components/schemas/MatchTime"}

    PauseRulingType:
      type: string
      enum: [pause, resume]

    PauseRuling:
      description: Stops or starts the clock. Play may go on meanwhile, at no cost in time.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {$ref: "#/components/schemas/PauseRulingType"}

    SetTimeRuling:
      description: Sets the `player`'s `reserve` as of `at`, in seconds as a view gives them.
      type: object
      additionalProperties: false
      required: [type, player, reserve]
      properties:
        type: {type: string, const: set_time}
        player: {$ref: "#/components/schemas/Player"}
        reserve: {type: number, format: double, minimum: 0, maximum: 100000000}

    ForfeitRuling:
      description: |
        `player` loses as by a concession. With the `scope` `game` it costs the game in play: the most
        that could still be lost, or a lower `kind`.
      type: object
      additionalProperties: false
      required: [type, player, cause]
      properties:
        type: {type: string, const: forfeit}
        player: {$ref: "#/components/schemas/Player"}
        cause: {$ref: "#/components/schemas/ConcessionCause"}
        kind: {$ref: "#/components/schemas/GameKind"}
        scope: {$ref: "#/components/schemas/ConcessionScope"}

    AbortRuling:
      description: Ends it all with no winner. The game in play counts for nobody.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: {type: string, const: abort}

    Ruling:
      discriminator:
        propertyName: type
        mapping:
          pause: "#/components/schemas/PauseRuling"
          resume: "#/components/schemas/PauseRuling"
          set_time: "#/components/schemas/SetTimeRuling"
          forfeit: "#/components/schemas/ForfeitRuling"
          abort: "#/components/schemas/AbortRuling"
      oneOf:
        - $ref: "#/components/schemas/PauseRuling"
        - $ref: "#/components/schemas/SetTimeRuling"
        - $ref: "#/components/schemas/ForfeitRuling"
        - $ref: "#/components/schemas/AbortRuling"

    MatchRulingRequest:
      type: object
      additionalProperties: false
      required: [key, state, number, ruling]
      properties:
        key: {$ref: "#/components/schemas/MatchKey"}
        state: {$ref: "#/components/schemas/MatchState"}
        number:
          description: That of the view on which the app decided.
          type: integer
          minimum: 0
          maximum: 2147483647
        ruling: {$ref: "#/components/schemas/Ruling"}
        at: {$ref: "#/components/schemas/MatchTime"}

    MatchViewRequest:
      type: object
      additionalProperties: false
      required: [key, state]
      properties:
        key: {$ref: "#/components/schemas/MatchKey"}
        state: {$ref: "#/components/schemas/MatchState"}
        at: {$ref: "#/components/schemas/MatchTime"}

    MatchRecordFormat:
      description: By default `json`.
      type: string
      enum: [json, table, mat, sgf]

    MatchRecordRequest:
      type: object
      additionalProperties: false
      required: [key, state]
      properties:
        key: {$ref: "#/components/schemas/MatchKey"}
        state: {$ref: "#/components/schemas/MatchState"}
        format: {$ref: "#/components/schemas/MatchRecordFormat"}

    # ---- A record: closed, and the same in requests and answers

    Players:
      description: The players' names. Black has the left column.
      type: object
      additionalProperties: false
      required: [black, white]
      properties:
        black: {type: string, maxLength: 200}
        white: {type: string, maxLength: 200}

    TurnType:
      type: string
      enum: [move, double, take, pass, beaver, raccoon, resign, concede]

    RecordedTurn:
      description: |
        A move has `dice` and `notation`. Against a closed board its dice may be null and its
        notation is empty; null notation is a play that was not written down. A resignation has its
        `kind`, and `dice` if it came after a roll. A concession has its `kind`, and its `cause` if
        that is known. An offer of the cube at a wrong value has that value as notation: `=> 8`.
      type: object
      additionalProperties: false
      required: [player, type]
      properties:
        line: {type: [integer, "null"], minimum: 1, maximum: 524288}
        player: {$ref: "#/components/schemas/Player"}
        type: {$ref: "#/components/schemas/TurnType"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        notation: {type: [string, "null"], maxLength: 200}
        kind: {$ref: "#/components/schemas/GameKind"}
        cause: {$ref: "#/components/schemas/ConcessionCause"}
        position:
          description: |
            After the turn; null once a fault has left the board unknown. A replay works it out
            anew, so a request may leave it out.
          anyOf: [{$ref: "#/components/schemas/Position"}, {type: "null"}]

    ResultReason:
      type: string
      enum: [bear_off, pass, resignation, concession]

    RecordedResult:
      description: |
        A `Result`. It is as stated, with no `kind`, `reason` or `cube`, where it is a settlement or a
        fault, or a fault keeps it from being worked out.
        A replay checks `winner`, `points` and `match_winner`, and works out the rest anew.
      type: object
      additionalProperties: false
      required: [winner, points]
      properties:
        winner: {$ref: "#/components/schemas/Player"}
        kind: {$ref: "#/components/schemas/GameKind"}
        reason: {$ref: "#/components/schemas/ResultReason"}
        cube: {$ref: "#/components/schemas/CubeValue"}
        points: {type: integer, minimum: 0, maximum: 2147483647}
        match:
          anyOf: [{$ref: "#/components/schemas/Match"}, {type: "null"}]
        match_winner:
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]
        settled:
          description: The players agreed on these points, and left the game where it stood.
          type: boolean

    RecordedGame:
      description: |
        `score` is the score before the game. Only a game that begins from a set-up has a `start`.
        Its `match` and `rules` count for the record, and are refused if the record says otherwise.
      type: object
      additionalProperties: false
      required: [turns]
      properties:
        number: {type: integer, minimum: 0, maximum: 999999}
        score: {$ref: "#/components/schemas/Score"}
        crawford: {type: boolean}
        automatic_doubles:
          description: How often tied opening rolls doubled the cube; absent if never.
          type: integer
          minimum: 0
          maximum: 100
        start: {$ref: "#/components/schemas/Position"}
        turns: {type: array, items: {$ref: "#/components/schemas/RecordedTurn"}}
        result:
          anyOf: [{$ref: "#/components/schemas/RecordedResult"}, {type: "null"}]

    Record:
      description: |
        `score` is the final score, and an answer has every field. The limit of the body bounds
        the games and turns; a record of over 5,000 games or 50,000 turns is a 413 too.
      type: object
      additionalProperties: false
      required: [games]
      properties:
        players: {$ref: "#/components/schemas/Players"}
        match_length:
          description: Null for a money session.
          type: [integer, "null"]
          minimum: 1
          maximum: 32767
        rules: {$ref: "#/components/schemas/Rules"}
        score: {$ref: "#/components/schemas/Score"}
        winner:
          description: Of the match; null while it is unfinished, and for money.
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]
        games: {type: array, items: {$ref: "#/components/schemas/RecordedGame"}}

    # ---- Answers: open to new fields and codes

    Step:
      description: One checker moved by one die.
      type: object
      required: [from, to, die, hit]
      properties:
        from: {$ref: "#/components/schemas/Place"}
        to: {$ref: "#/components/schemas/Place"}
        die: {$ref: "#/components/schemas/Die"}
        hit: {type: boolean}

    OptionalId:
      description: Null for a state that the format cannot express.
      type: [string, "null"]

    Move:
      description: |
        The steps are in a playable order, and the position has the turn passed on. `result` is
        null unless the move ends the game.
      type: object
      required: [notation, steps, position, result]
      properties:
        notation: {type: string}
        steps: {type: array, maxItems: 4, items: {$ref: "#/components/schemas/Step"}}
        position: {$ref: "#/components/schemas/Position"}
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
        xgid: {$ref: "#/components/schemas/OptionalId"}
        gnubg_id: {$ref: "#/components/schemas/OptionalId"}

    Forfeit:
      description: A move with no steps. Its notation is `0`, or empty against a closed board.
      type: object
      required: [notation, steps, position, result, reason]
      properties:
        notation: {type: string}
        steps: {type: array, maxItems: 0, items: {$ref: "#/components/schemas/Step"}}
        position: {$ref: "#/components/schemas/Position"}
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
        xgid: {$ref: "#/components/schemas/OptionalId"}
        gnubg_id: {$ref: "#/components/schemas/OptionalId"}
        reason:
          description: "`no_entry`, `closed_board` or `blocked`."
          type: string
          x-extensible-enum: [no_entry, closed_board, blocked]

    CubeStatus:
      type: object
      required: [player, actions, can_double, reason]
      properties:
        player:
          description: Who decides now; null once the game is over.
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]
        actions: {type: array, items: {$ref: "#/components/schemas/CubeActionType"}}
        can_double: {type: boolean}
        reason:
          description: |
            Why not, the first that applies of `game_over`, `resignation_pending`,
            `double_pending`, `opening_move`, `already_rolled`, `crawford_game`, `not_cube_owner`,
            `cube_at_limit` and `dead_cube`.
          type: [string, "null"]
          x-extensible-enum: [null, game_over, double_pending, opening_move, already_rolled,
                              crawford_game, not_cube_owner, cube_at_limit, dead_cube,
                              resignation_pending]

    Result:
      description: |
        `kind` is as scored: under the Jacoby rule a gammon may count as `single`. A result is also a
        `RecordedResult`, and can be put into a record as it is.
      type: object
      required: [winner, kind, reason, cube, points, match, match_winner]
      properties:
        winner: {$ref: "#/components/schemas/Player"}
        kind: {$ref: "#/components/schemas/GameKind"}
        reason: {$ref: "#/components/schemas/ResultReason"}
        cube: {$ref: "#/components/schemas/CubeValue"}
        points: {type: integer, minimum: 1}
        match:
          description: |
            The match after this game, with the uncapped score and the next game's Crawford flag.
            Null in money play.
          anyOf: [{$ref: "#/components/schemas/Match"}, {type: "null"}]
        match_winner:
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]

    MoveList:
      description: "`cube` is the status before this roll."
      type: object
      required: [position, dice, moves, forfeit, cube, next_cube, result]
      properties:
        position: {$ref: "#/components/schemas/Position"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        moves: {type: array, items: {$ref: "#/components/schemas/Move"}}
        forfeit:
          anyOf: [{$ref: "#/components/schemas/Forfeit"}, {type: "null"}]
        cube: {$ref: "#/components/schemas/CubeStatus"}
        next_cube:
          description: |
            The opponent's status after any move that does not end the game. Null when it is not
            the time to move.
          anyOf: [{$ref: "#/components/schemas/CubeStatus"}, {type: "null"}]
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    Facts:
      description: |
        What a refusal's message says, as data. Each is null where it does not apply. Places are in
        the mover's numbering, or in the frame's where the request has one.
      type: object
      required: [point, die, player, example]
      properties:
        point: {type: [integer, "null"]}
        die: {type: [integer, "null"], minimum: 1, maximum: 6}
        player:
          description: Who may act.
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]
        example:
          description: The steps of a legal play.
          type: [array, "null"]
          items: {$ref: "#/components/schemas/FixedStep"}

    Refusal:
      type: object
      required: [code, message, step, facts]
      properties:
        code:
          description: The rule that the move breaks, such as `point_blocked`.
          type: string
          x-extensible-enum: [no_checker, wrong_direction, must_enter_from_bar, point_blocked,
                              die_not_rolled, not_all_home, higher_checker_remains,
                              must_play_more_dice, must_play_higher_die, false_hit, ambiguous_move,
                              unreachable_board, double_pending, game_over, resignation_pending]
        message:
          description: Fit to show a player.
          type: string
        step:
          description: |
            The index of the first offending step in a list of steps. Null for other forms of a
            move, and for a fault of the play as a whole.
          type: [integer, "null"]
        cause:
          description: |
            With `unreachable_board`: the `code` of the rule that the steps towards that board
            break, or null if that cannot be told.
          type: [string, "null"]
        facts: {$ref: "#/components/schemas/Facts"}

    Verdict:
      description: Has `move` if `legal`, and `reason` if not.
      type: object
      required: [legal]
      properties:
        legal: {type: boolean}
        move: {$ref: "#/components/schemas/Move"}
        reason: {$ref: "#/components/schemas/Refusal"}
        warnings: {$ref: "#/components/schemas/PositionWarnings"}
      if: {required: [move]}
      then: {not: {required: [reason]}}
      else: {required: [reason]}

    CheckerPath:
      description: One checker moved by two or more dice.
      type: object
      required: [from, to, steps]
      properties:
        from: {$ref: "#/components/schemas/Place"}
        to: {$ref: "#/components/schemas/Place"}
        steps: {type: array, minItems: 2, maxItems: 4, items: {$ref: "#/components/schemas/Step"}}

    NextSteps:
      type: object
      required: [board, dice_left, next_steps, next_paths, complete, move]
      properties:
        board: {$ref: "#/components/schemas/Board"}
        dice_left:
          description: The dice not yet played, higher first, also those that cannot be.
          type: array
          items: {$ref: "#/components/schemas/Die"}
        next_steps:
          description: Rearmost checker first, then higher die first.
          type: array
          items: {$ref: "#/components/schemas/Step"}
        next_paths: {type: array, items: {$ref: "#/components/schemas/CheckerPath"}}
        complete: {type: boolean}
        move:
          description: Null until the play is complete.
          anyOf: [{$ref: "#/components/schemas/Move"}, {type: "null"}]
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    FixedStep:
      description: One checker moved by one die, in the numbers that the operation uses.
      type: object
      required: [from, to, die, hit]
      properties:
        from: {$ref: "#/components/schemas/FixedPlace"}
        to: {$ref: "#/components/schemas/FixedPlace"}
        die: {$ref: "#/components/schemas/Die"}
        hit: {type: boolean}

    FixedMove:
      description: "`notation` is standard. `result` is null unless the move ends the game."
      type: object
      required: [steps, board, notation, result]
      properties:
        steps: {type: array, maxItems: 4, items: {$ref: "#/components/schemas/FixedStep"}}
        board: {$ref: "#/components/schemas/FixedBoard"}
        notation: {type: string}
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]

    FixedForfeit:
      description: A move with no steps.
      type: object
      required: [steps, board, notation, result, reason]
      properties:
        steps: {type: array, maxItems: 0, items: {$ref: "#/components/schemas/FixedStep"}}
        board: {$ref: "#/components/schemas/FixedBoard"}
        notation: {type: string}
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
        reason:
          description: "`no_entry`, `closed_board` or `blocked`."
          type: string
          x-extensible-enum: [no_entry, closed_board, blocked]

    FixedMoveList:
      type: object
      required: [moves, forfeit]
      properties:
        moves: {type: array, items: {$ref: "#/components/schemas/FixedMove"}}
        forfeit:
          anyOf: [{$ref: "#/components/schemas/FixedForfeit"}, {type: "null"}]

    FixedVerdict:
      description: Has `move` if `legal`, and `reason` if not.
      type: object
      required: [legal]
      properties:
        legal: {type: boolean}
        move: {$ref: "#/components/schemas/FixedMove"}
        reason: {$ref: "#/components/schemas/Refusal"}
      if: {required: [move]}
      then: {not: {required: [reason]}}
      else: {required: [reason]}

    FixedPath:
      description: One checker moved by two or more dice.
      type: object
      required: [from, to, steps]
      properties:
        from: {$ref: "#/components/schemas/FixedPlace"}
        to: {$ref: "#/components/schemas/FixedPlace"}
        steps:
          {type: array, minItems: 2, maxItems: 4, items: {$ref: "#/components/schemas/FixedStep"}}

    FixedNextSteps:
      description: As `NextSteps`, in the frame's numbers.
      type: object
      required: [board, dice_left, next_steps, next_paths, complete, move]
      properties:
        board: {$ref: "#/components/schemas/FixedBoard"}
        dice_left: {type: array, items: {$ref: "#/components/schemas/Die"}}
        next_steps: {type: array, items: {$ref: "#/components/schemas/FixedStep"}}
        next_paths: {type: array, items: {$ref: "#/components/schemas/FixedPath"}}
        complete: {type: boolean}
        move:
          anyOf: [{$ref: "#/components/schemas/FixedMove"}, {type: "null"}]

    GraphEdge:
      description: A step, and the index in `nodes` of where it leads.
      type: object
      required: [from, to, die, hit, node]
      properties:
        from: {$ref: "#/components/schemas/Place"}
        to: {$ref: "#/components/schemas/Place"}
        die: {$ref: "#/components/schemas/Die"}
        hit: {type: boolean}
        node: {type: integer, minimum: 1}

    GraphNode:
      type: object
      required: [board, dice_left, complete, notation, next]
      properties:
        board: {$ref: "#/components/schemas/Board"}
        dice_left:
          description: The dice not yet played, higher first, also those that cannot be.
          type: array
          items: {$ref: "#/components/schemas/Die"}
        complete: {type: boolean}
        notation:
          description: The move's, once it is complete.
          type: [string, "null"]
        next:
          description: The steps that `/v1/moves/next` offers here, in the same order.
          type: array
          items: {$ref: "#/components/schemas/GraphEdge"}

    StepGraph:
      description: One node for each distinct board and dice left. Node 0 is the start.
      type: object
      required: [dice, forced, nodes]
      properties:
        dice: {$ref: "#/components/schemas/OptionalDice"}
        forced:
          description: Whether there is one result only, a forfeit included.
          type: boolean
        nodes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/GraphNode"}}
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    FixedEdge:
      description: A step, and the index in `nodes` of where it leads.
      type: object
      required: [from, to, die, hit, node]
      properties:
        from: {$ref: "#/components/schemas/FixedPlace"}
        to: {$ref: "#/components/schemas/FixedPlace"}
        die: {$ref: "#/components/schemas/Die"}
        hit: {type: boolean}
        node: {type: integer, minimum: 1}

    FixedNode:
      description: As `GraphNode`, in the frame's numbers. Only `notation` is standard.
      type: object
      required: [board, dice_left, complete, notation, next]
      properties:
        board: {$ref: "#/components/schemas/FixedBoard"}
        dice_left: {type: array, items: {$ref: "#/components/schemas/Die"}}
        complete: {type: boolean}
        notation: {type: [string, "null"]}
        next: {type: array, items: {$ref: "#/components/schemas/FixedEdge"}}

    FixedGraph:
      description: As `StepGraph`, in the frame's numbers.
      type: object
      required: [dice, forced, nodes]
      properties:
        dice: {$ref: "#/components/schemas/OptionalDice"}
        forced: {type: boolean}
        nodes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/FixedNode"}}

    FixedView:
      description: Given with a `frame`. What an app needs to draw the game in its own numbers.
      type: object
      required: [board, steps, next]
      properties:
        board: {$ref: "#/components/schemas/FixedBoard"}
        steps:
          description: Of the move just made. Null for any other action.
          type: [array, "null"]
          items: {$ref: "#/components/schemas/FixedStep"}
        next:
          description: The move to come, whenever the answer's own `next` has it.
          anyOf: [{$ref: "#/components/schemas/FixedGraph"}, {type: "null"}]

    Awaiting:
      description: Who acts next, and every type of action open to them but resigning and conceding.
      type: object
      required: [player, actions]
      properties:
        player: {$ref: "#/components/schemas/Player"}
        actions:
          type: array
          items:
            type: string
            x-extensible-enum: [move, double, take, pass, beaver, raccoon, accept_resignation,
                                reject_resignation, roll]

    MatchAwaiting:
      type: object
      required: [player, actions, can_offer]
      properties:
        player: {$ref: "#/components/schemas/Player"}
        actions:
          description: Every type of action open to them but offering to resign, conceding and `commit`.
          type: array
          items:
            type: string
            x-extensible-enum: [ready, leave, roll, move, double, take, pass, beaver, raccoon,
                                accept_resignation, reject_resignation]
        can_offer:
          description: The kinds of resignation that they may offer.
          type: array
          items: {$ref: "#/components/schemas/GameKind"}

    MatchNode:
      type: object
      required: [dice_left, next]
      properties:
        dice_left: {type: array, maxItems: 4, items: {$ref: "#/components/schemas/Die"}}
        next:
          description: The steps that can still end in a legal play. With none, the play is complete.
          type: array
          items: {$ref: "#/components/schemas/FixedEdge"}

    MatchGraph:
      description: The move to come, step by step from node 0.
      type: object
      required: [forced, nodes]
      properties:
        forced:
          description: Whether there is one result only, a forfeit included.
          type: boolean
        nodes: {type: array, minItems: 1, items: {$ref: "#/components/schemas/MatchNode"}}

    LastAction:
      description: |
        Only a move has `dice`, `steps` and `notation`, and only a concession a `cause`. A forfeit
        shows as a concession. A view has no last action at first, and after an abort.
      type: object
      required: [player, type, dice, steps, notation, cause]
      properties:
        player: {$ref: "#/components/schemas/Player"}
        type:
          type: string
          x-extensible-enum: [ready, leave, roll, move, double, take, pass, beaver, raccoon,
                              offer_resignation, accept_resignation, reject_resignation, concede,
                              commit]
        dice: {$ref: "#/components/schemas/OptionalDice"}
        steps: {type: [array, "null"], items: {$ref: "#/components/schemas/FixedStep"}}
        notation:
          description: Standard notation, which is in the mover's own numbers.
          type: [string, "null"]
        cause:
          anyOf: [{$ref: "#/components/schemas/ConcessionCause"}, {type: "null"}]

    MatchClock:
      description: Each player's reserve in seconds, at the time of the request.
      type: object
      required: [black, white, deadline, paused]
      properties:
        black: {type: number, format: double, minimum: 0}
        white: {type: number, format: double, minimum: 0}
        deadline:
          description: |
            When the awaited player's time runs out. Null while no clock runs: before the first game,
            in a pause and after the end.
          type: [string, "null"]
          format: date-time
        paused: {type: boolean}

    MatchView:
      description: All that both players may see. Its points are in the frame's numbers.
      type: object
      required: [number, awaiting, board, dice, next, position, last, score, result, winner, clock,
                 commitment, stream, pips, aborted, receipt]
      properties:
        number:
          description: |
            How many actions have been applied. A loss on time, a forfeit and an abort count too. The next
            message or ruling has it.
          type: integer
          minimum: 0
        awaiting:
          description: Null once it is all over.
          anyOf: [{$ref: "#/components/schemas/MatchAwaiting"}, {type: "null"}]
        board: {$ref: "#/components/schemas/FixedBoard"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        next:
          description: Null unless a move is awaited.
          anyOf: [{$ref: "#/components/schemas/MatchGraph"}, {type: "null"}]
        position:
          description: |
            For the cube, a pending offer and the other operations. Its board is in each player's own
            numbers. Null before the first game.
          anyOf: [{$ref: "#/components/schemas/Position"}, {type: "null"}]
        last:
          anyOf: [{$ref: "#/components/schemas/LastAction"}, {type: "null"}]
        score: {$ref: "#/components/schemas/Score"}
        result:
          description: What the game that has just ended was worth, until the next one starts.
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
        winner:
          description: Of the match. A money session has none.
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]
        clock:
          anyOf: [{$ref: "#/components/schemas/MatchClock"}, {type: "null"}]
        commitment:
          description: The SHA-256 of the seed of the dice, in hex.
          type: string
        stream:
          description: The dice, for the players to check. Null until it is all over.
          anyOf: [{$ref: "#/components/schemas/DiceStream"}, {type: "null"}]
        pips: {$ref: "#/components/schemas/Pips"}
        aborted:
          description: Whether the app has ended it all with no winner.
          type: boolean
        receipt:
          description: |
            Null unless a salt that was committed to is awaited. It is the `commitment` and the hashes of
            Black's and White's salts, joined by dots. A client checks that its own hash is there, keeps
            the receipt, and only then sends its salt.
          type: [string, "null"]

    MatchUpdate:
      type: object
      required: [state, view]
      properties:
        state: {$ref: "#/components/schemas/MatchState"}
        view: {$ref: "#/components/schemas/MatchView"}

    StreamIndex:
      description: Given with a `stream`. Send it back as that stream's `index`.
      type: integer
      minimum: 0

    PositionWarnings:
      description: |
        Present only where the position's text could be read in two ways (`cube_limit_one`), or
        where an ID in the answer cannot hold all of the position (`id_incomplete`).
      type: array
      items: {$ref: "#/components/schemas/PositionWarning"}

    PositionWarning:
      type: object
      required: [code, message]
      properties:
        code: {type: string, x-extensible-enum: [cube_limit_one, id_incomplete]}
        message: {type: string}
        id:
          description: The field that holds the incomplete ID, such as `xgid`.
          type: string
        left_out:
          description: The options that it cannot hold, and `opening` if that is set.
          type: array
          items: {type: string}

    CompactRoll:
      type: object
      required: [dice, plays]
      properties:
        dice: {$ref: "#/components/schemas/Dice"}
        plays:
          description: "`[8, 5, 6, 5]` is 8/5 6/5. There are none if the turn is forfeited."
          type: array
          items: {type: array, maxItems: 8, items: {type: integer}}
        boards: {type: array, items: {$ref: "#/components/schemas/BoardArray"}}

    CompactMoves:
      type: object
      required: [rolls]
      properties:
        rolls: {type: array, items: {$ref: "#/components/schemas/CompactRoll"}}
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    MissingPlay:
      type: object
      required: [notation, board]
      properties:
        notation: {type: string}
        board: {$ref: "#/components/schemas/BoardArray"}

    IllegalBoard:
      type: object
      required: [index, board, code, message]
      properties:
        index:
          description: Its place in the request's `boards`.
          type: integer
        board: {$ref: "#/components/schemas/BoardArray"}
        code:
          description: The rule that it breaks, or `unreachable_board` if that cannot be told.
          type: string
        message: {type: string}

    Hint:
      description: Another way to read the boards, under which they would be right.
      type: object
      required: [code, message]
      properties:
        code: {type: string, x-extensible-enum: [mirrored, flipped, other_layout, bar_sign]}
        message: {type: string}

    Comparison:
      type: object
      required: [agrees, missing, illegal, hint]
      properties:
        agrees: {type: boolean}
        missing: {type: array, items: {$ref: "#/components/schemas/MissingPlay"}}
        illegal: {type: array, items: {$ref: "#/components/schemas/IllegalBoard"}}
        hint:
          anyOf: [{$ref: "#/components/schemas/Hint"}, {type: "null"}]

    CaseQuestion:
      description: |
        `board` and `dice` for `moves`, those and `steps` for `judge`, and `before` too for `game`.
        The other topics have `position`.
      type: object
      properties:
        board: {$ref: "#/components/schemas/BoardArray"}
        dice: {$ref: "#/components/schemas/Dice"}
        position: {$ref: "#/components/schemas/Position"}
        steps: {type: array, items: {$ref: "#/components/schemas/StepInput"}}
        before:
          description: The legal turns that come first. `board` is the one before all of them.
          type: array
          items: {$ref: "#/components/schemas/EarlierTurn"}

    EarlierTurn:
      description: The players alternate, and each turn's steps count from its own mover's side.
      type: object
      required: [dice, steps]
      properties:
        dice: {$ref: "#/components/schemas/Dice"}
        steps: {type: array, items: {$ref: "#/components/schemas/StepInput"}}

    CaseAnswer:
      description: |
        `boards` for `moves`, `can_double` for `cube`, and `winner` and `points` for `result`. For
        `judge` it is `legal`, with the `board` that a legal play leaves. For `game` it is `legal`.
        The rule `next_game` adds the `score` and `crawford` of the game that follows.
      type: object
      properties:
        boards: {type: array, items: {$ref: "#/components/schemas/BoardArray"}}
        can_double: {type: boolean}
        winner: {$ref: "#/components/schemas/Player"}
        points: {type: integer}
        score: {$ref: "#/components/schemas/Score"}
        crawford: {type: boolean}
        legal: {type: boolean}
        board: {$ref: "#/components/schemas/BoardArray"}

    HardCase:
      type: object
      required: [topic, rules, xgid, question, answer]
      properties:
        topic: {type: string}
        rules:
          description: Each `GradedRule` that it tests.
          type: array
          items: {type: string}
        xgid: {type: string}
        question: {$ref: "#/components/schemas/CaseQuestion"}
        answer: {$ref: "#/components/schemas/CaseAnswer"}

    Cases:
      type: object
      required: [cases]
      properties:
        cases: {type: array, items: {$ref: "#/components/schemas/HardCase"}}

    CubeAnswer:
      type: object
      required: [cube]
      properties:
        cube: {$ref: "#/components/schemas/CubeStatus"}
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    ResultAnswer:
      type: object
      required: [result]
      properties:
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    NewGame:
      description: "`next` is the opening move's graph, and `recorded` a record's game with no turns yet."
      type: object
      required: [position, dice, opening_rolls, cube, awaiting, next, recorded]
      properties:
        position: {$ref: "#/components/schemas/Position"}
        dice: {$ref: "#/components/schemas/Dice"}
        opening_rolls: {type: array, items: {$ref: "#/components/schemas/OpeningRoll"}}
        cube: {$ref: "#/components/schemas/CubeStatus"}
        awaiting: {$ref: "#/components/schemas/Awaiting"}
        next: {$ref: "#/components/schemas/StepGraph"}
        recorded: {$ref: "#/components/schemas/RecordedGame"}
        stream_index: {$ref: "#/components/schemas/StreamIndex"}
        fixed: {$ref: "#/components/schemas/FixedView"}

    Roll:
      type: object
      required: [dice]
      properties:
        dice: {$ref: "#/components/schemas/Dice"}
        rolls: {type: array, items: {$ref: "#/components/schemas/Dice"}}
        commitment:
          description: The SHA-256 of the stream's seed, in hex, to publish before play.
          type: string

    ActionOutcome:
      type: object
      required: [position, cube, result, awaiting, move, recorded, next]
      properties:
        position: {$ref: "#/components/schemas/Position"}
        cube: {$ref: "#/components/schemas/CubeStatus"}
        result:
          anyOf: [{$ref: "#/components/schemas/Result"}, {type: "null"}]
        awaiting:
          description: Null once the game is over.
          anyOf: [{$ref: "#/components/schemas/Awaiting"}, {type: "null"}]
        move:
          description: Null unless the action was a move.
          anyOf: [{$ref: "#/components/schemas/Move"}, {type: "null"}]
        recorded:
          description: |
            The turn to append to a game's `turns`. Null for a roll, an offer to resign and its
            rejection.
          anyOf: [{$ref: "#/components/schemas/RecordedTurn"}, {type: "null"}]
        next:
          description: |
            The graph of the move to come, once a `stream` has rolled for it, or if the request gave
            `next_dice`. It is null while that player may still double.
          anyOf: [{$ref: "#/components/schemas/StepGraph"}, {type: "null"}]
        stream_index: {$ref: "#/components/schemas/StreamIndex"}
        fixed: {$ref: "#/components/schemas/FixedView"}
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    Pips:
      type: object
      required: [black, white]
      properties:
        black: {type: integer, minimum: 0}
        white: {type: integer, minimum: 0}

    Conversion:
      description: It has `array` if the request has a `layout`, and `fixed` if it has a `frame`.
      type: object
      required: [position, dice, xgid, gnubg_id, pips, fibs, ogid, snowie]
      properties:
        position: {$ref: "#/components/schemas/Position"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        xgid: {$ref: "#/components/schemas/OptionalId"}
        gnubg_id: {$ref: "#/components/schemas/OptionalId"}
        pips: {$ref: "#/components/schemas/Pips"}
        fibs: {$ref: "#/components/schemas/OptionalId"}
        ogid: {$ref: "#/components/schemas/OptionalId"}
        snowie: {$ref: "#/components/schemas/OptionalId"}
        array: {$ref: "#/components/schemas/BoardArray"}
        fixed: {$ref: "#/components/schemas/FixedBoard"}
        warnings: {$ref: "#/components/schemas/PositionWarnings"}

    Finding:
      description: A fault or a warning. A field that does not apply is null.
      type: object
      required: [game, turn, line, player, text, code, message, after_fault, facts]
      properties:
        game:
          description: The game's `number`.
          type: [integer, "null"]
        turn:
          description: The index in the game's `turns`.
          type: [integer, "null"]
        line: {type: [integer, "null"]}
        player:
          anyOf: [{$ref: "#/components/schemas/Player"}, {type: "null"}]
        text:
          description: The entry as it was written.
          type: string
        code:
          description: The reason code of an illegal action, or one about the record.
          type: string
          x-extensible-enum: [no_checker, wrong_direction, must_enter_from_bar, point_blocked,
                              die_not_rolled, not_all_home, higher_checker_remains,
                              must_play_more_dice, must_play_higher_die, false_hit, ambiguous_move,
                              unreachable_board, double_pending, game_over, wrong_player,
                              dice_required, opening_doublet, opening_move, already_rolled,
                              crawford_game, not_cube_owner, cube_at_limit, dead_cube,
                              no_double_pending, beaver_not_allowed, raccoon_not_allowed,
                              resignation_too_high, unrecorded_play, wrong_cube_value, wrong_winner,
                              wrong_points, wrong_score, wrong_crawford, match_over, ignored_line,
                              no_match_length, names_changed, repeated_score, repeated_play,
                              unplayed_roll, unreliable_points, missing_result, position_differs,
                              dice_mismatch, conceded_match, jacoby_inferred, impossible_position,
                              rules_changed, encoding_guessed, lost_character, misplaced_result,
                              unfinished_play, resignation_pending, unfinished_game,
                              commitment_mismatch, unaudited_set_up, unknown_winner,
                              encoding_ambiguous, proof_mismatch, conflicting_result,
                              variant_inferred]
        message: {type: string}
        after_fault:
          description: Whether an earlier fault in the same game may have caused this.
          type: boolean
        facts: {$ref: "#/components/schemas/Facts"}

    Audit:
      description: What has been shown of a record's dice.
      type: object
      required: [verdict, rolls, message]
      properties:
        verdict:
          description: |
            - `proven`: the seed and both salts are the receipt's, one salt is the player's own and is
              long enough, the index is 0, and every roll follows. Nobody can have picked a roll.
            - `consistent`: every roll follows from the stream, so the dice did not react to the play.
              The server could have picked the first few.
            - `failed`: a roll, the commitment or the proof does not fit. The record is not `valid`.

            No audit can show that whoever knew the seed told nobody the coming rolls.
          type: string
          x-extensible-enum: [proven, consistent, failed]
        rolls:
          description: How many the record has.
          type: integer
          minimum: 0
        message:
          description: For a player to read.
          type: string

    Replay:
      description: "`dice` is a roll that is still to play where the record stops."
      type: object
      required: [valid, faults, warnings, record, format, tags, dice, audit]
      properties:
        valid:
          description: Whether there are no faults.
          type: boolean
        faults: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        warnings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        format:
          description: The format that was detected.
          type: string
          x-extensible-enum: [json, table, mat, sgf, xg, xgp]
        tags: {$ref: "#/components/schemas/Tags"}
        dice: {$ref: "#/components/schemas/OptionalDice"}
        record: {$ref: "#/components/schemas/Record"}
        audit:
          description: Null without a `stream`. Then the dice were not checked.
          anyOf: [{$ref: "#/components/schemas/Audit"}, {type: "null"}]

    BatchResponse:
      type: object
      required: [status, body]
      properties:
        status: {type: integer}
        body: {$ref: "#/components/schemas/BatchBody"}

    BatchAnswer:
      type: object
      required: [responses]
      properties:
        responses: {type: array, items: {$ref: "#/components/schemas/BatchResponse"}}

    Health:
      type: object
      required: [status, version]
      properties:
        status: {type: string, x-extensible-enum: [ok]}
        version: {type: string}

    FieldError:
      type: object
      required: [pointer, detail]
      properties:
        pointer:
          description: A JSON pointer into the body, or a query parameter's name after a slash.
          type: string
        detail: {type: string}
        code:
          description: The defect of an impossible position.
          type: string
          x-extensible-enum: [checker_count, shared_point, both_finished, money_option_in_match,
                              match_over, crawford_mismatch, cube_above_limit, owned_cube_of_one,
                              impossible_offer, impossible_ending, impossible_resignation,
                              impossible_roll, crawford_required]

    Problem:
      description: An RFC 9457 problem document.
      type: object
      required: [type, title, status, code, detail]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer, minimum: 400, maximum: 599}
        code:
          description: Stable, and the thing to branch on.
          type: string
          x-extensible-enum: [malformed_json, invalid_request, bad_request, not_found,
                              method_not_allowed, too_large, rate_limited, internal_error,
                              contract_violation, bad_gateway, request_timeout,
                              unsupported_encoding, overloaded, gateway_timeout,
                              impossible_position, unreadable_id,
                              unreadable_notation, unreadable_record, unknown_charset,
                              dice_required, opening_doublet,
                              invalid_opening_rolls, no_checker, wrong_direction,
                              must_enter_from_bar, point_blocked, die_not_rolled, not_all_home,
                              higher_checker_remains, must_play_more_dice, must_play_higher_die,
                              false_hit, ambiguous_move, unreachable_board, double_pending,
                              game_over, wrong_player, opening_move, already_rolled, crawford_game,
                              not_cube_owner, cube_at_limit, dead_cube, no_double_pending,
                              beaver_not_allowed, raccoon_not_allowed, resignation_not_accepted,
                              resignation_too_high, resignation_pending, no_resignation_pending,
                              dice_mismatch, unwritable_record, unreadable_array, rule_not_in_topic,
                              not_players_choice, invalid_frame, unknown_place, stream_required,
                              crawford_required, game_not_over, match_over, frame_required,
                              invalid_state, invalid_clock, stale_action, salt_too_late,
                              between_games, leave_not_allowed, resignation_too_low, match_too_long,
                              weak_seed, commitment_mismatch, conflicting_start, no_clock,
                              commit_too_late, salt_mismatch]
        detail:
          description: Names the cause. Its wording may change.
          type: string
        errors:
          description: The fields at fault, 20 at most.
          type: array
          items: {$ref: "#/components/schemas/FieldError"}
        step:
          description: The index of the first offending step in a list of steps.
          type: integer
        cause:
          description: With `unreachable_board`, the specific reason code where one can be told.
          type: string
        line:
          description: The line of a record that cannot be read.
          type: integer
        facts: {$ref: "#/components/schemas/Facts"}

  # ---- The answers to the requests of the same names above. `make examples` captures them.
  examples:
    listMovesOpening:
      value:
        position:
          board:
            black: {'24': 2, '13': 5, '8': 3, '6': 5}
            white: {'24': 2, '13': 5, '8': 3, '6': 5}
          turn: black
          cube: {value: 1, owner: null}
        dice: [6, 5]
        moves:
          - notation: 24/13
            steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 13, die: 5, hit: false}]
            position:
              board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              turn: white
              cube: {value: 1, owner: null}
            result: null
          - notation: 24/18, 13/8
            steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 13, to: 8, die: 5, hit: false}]
            position:
              board:
                black: {'24': 1, '18': 1, '13': 4, '8': 4, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              turn: white
              cube: {value: 1, owner: null}
            result: null
          - notation: 24/18, 8/3
            steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 8, to: 3, die: 5, hit: false}]
            position:
              board:
                black: {'24': 1, '18': 1, '13': 5, '8': 2, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              turn: white
              cube: {value: 1, owner: null}
            result: null
          - notation: 13/8, 13/7
            steps: [{from: 13, to: 7, die: 6, hit: false}, {from: 13, to: 8, die: 5, hit: false}]
            position:
              board:
                black: {'24': 2, '13': 3, '8': 4, '7': 1, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              turn: white
              cube: {value: 1, owner: null}
            result: null
          - notation: 13/7, 8/3
            steps: [{from: 13, to: 7, die: 6, hit: false}, {from: 8, to: 3, die: 5, hit: false}]
            position:
              board:
                black: {'24': 2, '13': 4, '8': 2, '7': 1, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              turn: white
              cube: {value: 1, owner: null}
            result: null
          - notation: 13/2
            steps: [{from: 13, to: 7, die: 6, hit: false}, {from: 7, to: 2, die: 5, hit: false}]
            position:
              board:
                black: {'24': 2, '13': 4, '8': 3, '6': 5, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              turn: white
              cube: {value: 1, owner: null}
            result: null
          - notation: 8/3, 8/2
            steps: [{from: 8, to: 2, die: 6, hit: false}, {from: 8, to: 3, die: 5, hit: false}]
            position:
              board:
                black: {'24': 2, '13': 5, '8': 1, '6': 5, '3': 1, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              turn: white
              cube: {value: 1, owner: null}
            result: null
        forfeit: null
        cube: {player: black, actions: [double], can_double: true, reason: null}
        next_cube: {player: white, actions: [double], can_double: true, reason: null}
        result: null
    listMovesHigherDie:
      value:
        position:
          board: {black: {'24': 1, '1': 2, 'off': 12}, white: {'12': 2, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null}
        dice: [6, 5]
        moves:
          - notation: 24/18
            steps: [{from: 24, to: 18, die: 6, hit: false}]
            position:
              board: {black: {'18': 1, '1': 2, 'off': 12}, white: {'12': 2, 'off': 13}}
              turn: white
              cube: {value: 1, owner: null}
            result: null
        forfeit: null
        cube: {player: black, actions: [double], can_double: true, reason: null}
        next_cube: {player: white, actions: [double], can_double: true, reason: null}
        result: null
    listMovesForfeit:
      value:
        position:
          board: {black: {bar: 1, '13': 1, 'off': 13}, white: {'6': 2, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null}
        dice: [6, 6]
        moves: []
        forfeit:
          notation: '0'
          steps: []
          position:
            board: {black: {bar: 1, '13': 1, 'off': 13}, white: {'6': 2, 'off': 13}}
            turn: white
            cube: {value: 1, owner: null}
          result: null
          reason: no_entry
        cube: {player: black, actions: [double], can_double: true, reason: null}
        next_cube: {player: white, actions: [double], can_double: true, reason: null}
        result: null
    listMovesNoDice:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: dice_required
        detail: The dice are needed, such as [3, 1].
        errors: [{pointer: /dice, detail: 'The dice are needed, such as [3, 1].'}]
        facts: {point: null, die: null, player: null, example: null}
    listMovesByIdForced:
      value:
        position:
          board: {black: {'24': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
          turn: black
          cube: {value: 1, owner: null}
        dice: [6, 1]
        moves:
          - notation: 24/17
            steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 17, die: 1, hit: false}]
            position:
              board: {black: {'17': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
              turn: white
              cube: {value: 1, owner: null}
            result: null
        forfeit: null
        cube: {player: black, actions: [double], can_double: true, reason: null}
        next_cube: {player: white, actions: [double], can_double: true, reason: null}
        result: null
    validateMoveSteps:
      value:
        legal: true
        move:
          notation: 8/5, 6/5
          steps: [{from: 6, to: 5, die: 1, hit: false}, {from: 8, to: 5, die: 3, hit: false}]
          position:
            board:
              black: {'24': 2, '13': 5, '8': 2, '6': 4, '5': 2}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
          result: null
    validateMoveStranded:
      value:
        legal: false
        reason:
          code: must_play_more_dice
          message: Both dice can be played here, for example 24/17.
          step: null
          facts:
            point: null
            die: null
            player: null
            example: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 17, die: 1, hit: false}]
    validateMoveUnreadable:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unreadable_notation
        detail: Cannot read "8 to 5" as a movement such as 24/18, Bar/22 or 6/off.
        errors:
          - pointer: /move
            detail: Cannot read "8 to 5" as a movement such as 24/18, Bar/22 or 6/off.
    nextStepsDeadEnd:
      value:
        board: {black: {'24': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
        dice_left: [6, 1]
        next_steps: [{from: 24, to: 18, die: 6, hit: false}]
        next_paths:
          - from: 24
            to: 17
            steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 17, die: 1, hit: false}]
        complete: false
        move: null
    nextStepsComplete:
      value:
        board: {black: {'17': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
        dice_left: []
        next_steps: []
        next_paths: []
        complete: true
        move:
          notation: 24/17
          steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 17, die: 1, hit: false}]
          position:
            board: {black: {'17': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
            turn: white
            cube: {value: 1, owner: null}
          result: null
    nextStepsBlocked:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: point_blocked
        detail: 'Point 23 is blocked: the opponent has two or more checkers there.'
        errors:
          - pointer: /steps
            detail: 'Point 23 is blocked: the opponent has two or more checkers there.'
        step: 0
        facts: {point: 23, die: 1, player: null, example: null}
    getStepGraphForced:
      value:
        dice: [6, 1]
        forced: true
        nodes:
          - board: {black: {'24': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
            dice_left: [6, 1]
            complete: false
            notation: null
            next: [{from: 24, to: 18, die: 6, hit: false, node: 1}]
          - board: {black: {'18': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
            dice_left: [1]
            complete: false
            notation: null
            next: [{from: 18, to: 17, die: 1, hit: false, node: 2}]
          - board: {black: {'17': 1, '13': 1, 'off': 13}, white: {'19': 2, '13': 2, '2': 2, 'off': 9}}
            dice_left: []
            complete: true
            notation: 24/17
            next: []
    getStepGraphDoublePending:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: double_pending
        detail: The double must be answered first.
        errors: [{pointer: /position, detail: The double must be answered first.}]
        facts: {point: null, die: null, player: white, example: null}
    listFixedMovesHigherDie:
      value:
        moves:
          - steps: [{from: 0, to: 6, die: 6, hit: false}]
            board:
              points: [0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]
              bar: {black: 0, white: 0}
              'off': {black: 12, white: 13}
            notation: 24/18
            result: null
        forfeit: null
    listFixedMovesForgottenChecker:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: impossible_position
        detail: 'Black has 14 checkers instead of 15: 1 missing. Checkers that are borne off count too, under "off".'
        errors:
          - pointer: /board
            detail: 'Black has 14 checkers instead of 15: 1 missing. Checkers that are borne off count too, under "off".'
            code: checker_count
    validateFixedMoveDrag:
      value:
        legal: true
        move:
          steps: [{from: 0, to: 6, die: 6, hit: false}, {from: 6, to: 11, die: 5, hit: false}]
          board:
            points: [1, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 6, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          notation: 24/13
          result: null
    validateFixedMoveBlocked:
      value:
        legal: false
        reason:
          code: point_blocked
          message: 'Point 5 is blocked: the opponent has two or more checkers there.'
          step: 0
          facts: {point: 5, die: 5, player: null, example: null}
    validateFixedMoveAfter:
      value:
        legal: true
        move:
          steps: [{from: 0, to: 6, die: 6, hit: false}, {from: 6, to: 11, die: 5, hit: false}]
          board:
            points: [1, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 6, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          notation: 24/13
          result: null
    validateFixedMoveEntry:
      value:
        legal: true
        move:
          steps: [{from: 24, to: 20, die: 4, hit: false}, {from: 20, to: 19, die: 1, hit: false}]
          board:
            points: [2, 0, 0, 0, 0, -4, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, -1, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          notation: Bar/20
          result: null
    validateFixedMoveBearOff:
      value:
        legal: true
        move:
          steps: [{from: 21, to: 24, die: 3, hit: false}, {from: 22, to: 24, die: 4, hit: false}]
          board:
            points: [0, 0, 0, 0, 0, -15, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 15, white: 0}
          notation: 3/off, 2/off
          result:
            winner: black
            kind: gammon
            reason: bear_off
            cube: 2
            points: 4
            match: {length: 7, score: {black: 4, white: 0}, crawford: false}
            match_winner: null
    validateFixedMoveNoPlace:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unknown_place
        detail: '25 is no place of Black''s in this frame: the points are 0 to 23, the bar is -1 and off is 24.'
        errors:
          - pointer: /steps/0/from
            detail: '25 is no place of Black''s in this frame: the points are 0 to 23, the bar is -1 and off is 24.'
    nextFixedStepsHigherDie:
      value:
        board:
          points: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]
          bar: {black: 0, white: 0}
          'off': {black: 12, white: 13}
        dice_left: [6, 5]
        next_steps: [{from: 0, to: 6, die: 6, hit: false}]
        next_paths: []
        complete: false
        move: null
    nextFixedStepsLowerDie:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: must_play_higher_die
        detail: Only one die can be played here, and it must be the 6, for example point 0 to point 6.
        errors:
          - pointer: /steps
            detail: Only one die can be played here, and it must be the 6, for example point 0 to point 6.
        step: 0
        facts:
          point: null
          die: 6
          player: null
          example: [{from: 0, to: 6, die: 6, hit: false}]
    listCompactMovesArray:
      value:
        rolls:
          - dice: [6, 5]
            plays: [[24, 18]]
            boards: [[0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]]
    listCompactMovesOpening:
      value:
        rolls:
          - dice: [6, 5]
            plays:
              - [24, 18, 18, 13]
              - [24, 18, 13, 8]
              - [24, 18, 8, 3]
              - [13, 7, 13, 8]
              - [13, 7, 8, 3]
              - [13, 7, 7, 2]
              - [8, 2, 8, 3]
    listCompactMovesWrongLayout:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unreadable_array
        detail: The pgx layout has 28 numbers, not 26. The wildbg layout has 26.
        errors:
          - pointer: /board
            detail: The pgx layout has 28 numbers, not 26. The wildbg layout has 26.
    compareMovesAgrees: {value: {agrees: true, missing: [], illegal: [], hint: null}}
    compareMovesLowerDie:
      value:
        agrees: false
        missing:
          - notation: 24/18
            board: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]
        illegal:
          - index: 0
            board: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0]
            code: must_play_higher_die
            message: Only one die can be played here, and it must be the 6, for example 24/18.
        hint: null
    compareMovesSixteenCheckers:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: impossible_position
        detail: 'Black has 16 checkers instead of 15: 1 too many.'
        errors:
          - pointer: /board
            detail: 'Black has 16 checkers instead of 15: 1 too many.'
            code: checker_count
    listCasesCrawford:
      value:
        cases:
          - topic: cube
            rules: [crawford]
            xgid: XGID=--AB-Ba-bbA--cAbB-cAb-C-B-:0:0:-1:00:20:24:1:25:6
            question:
              position:
                board:
                  black: {'24': 2, '22': 3, '19': 1, '16': 2, '14': 1, '10': 1, '5': 2, '3': 2, '2': 1}
                  white: {'19': 1, '17': 2, '16': 2, '12': 3, '10': 2, '7': 3, '5': 2}
                turn: white
                cube: {value: 1, owner: null}
                match: {length: 25, score: {black: 20, white: 24}, crawford: true}
            answer: {can_double: false}
    listCasesOtherTopic:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: rule_not_in_topic
        detail: The rule "crawford" is of the topic "cube".
        errors: [{pointer: /rule, detail: The rule "crawford" is of the topic "cube".}]
    getCubeStatusCentred: {value: {cube: {player: black, actions: [double], can_double: true, reason: null}}}
    getCubeStatusCrawford:
      value: {cube: {player: black, actions: [], can_double: false, reason: crawford_game}}
    getCubeStatusCutShort:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unreadable_id
        detail: An XGID has the 10 fields board:cube:owner:turn:dice:score1:score2:flags:length:maxcube, but this has 1.
        errors:
          - pointer: /position
            detail: An XGID has the 10 fields board:cube:owner:turn:dice:score1:score2:flags:length:maxcube, but this has 1.
    getResultGammon:
      value:
        result:
          winner: black
          kind: gammon
          reason: bear_off
          cube: 2
          points: 4
          match: {length: 7, score: {black: 6, white: 4}, crawford: true}
          match_winner: null
    getResultUnfinished: {value: {result: null}}
    getResultMissingCheckers:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: impossible_position
        detail: 'Black has 2 checkers instead of 15: 13 missing. Checkers that are borne off count too, under "off".'
        errors:
          - pointer: /position/board/black
            detail: 'Black has 2 checkers instead of 15: 13 missing. Checkers that are borne off count too, under "off".'
            code: checker_count
    startMatchMatch1Start:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjowLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fX0..2-D7AfwhSBNC061IuruGbhYjbZQIwkliZ1NjGZfdRv8
        view:
          number: 0
          awaiting: {player: black, actions: [ready], can_offer: []}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 167, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: null
          board:
            points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position: null
          next: null
    startMatchClock:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjowLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjQsIndoaXRlIjoyfSwibGVuZ3RoIjo3LCJjbG9jayI6eyJkZWxheSI6MTIwMDAsInJlc2VydmUiOnsiYmxhY2siOjM2MDAwMCwid2hpdGUiOjM2MDAwMH0sImZyZWUiOnsiYmxhY2siOjEyMDAwLCJ3aGl0ZSI6MTIwMDB9fSwiZmlyc3Rfc2NvcmUiOnsiYmxhY2siOjQsIndoaXRlIjoyfX0..P17iHJ_tv9yjNbD8x6V16dZPcxl7OREjH7AyiW51SHo
        view:
          number: 0
          awaiting: {player: black, actions: [ready], can_offer: []}
          dice: null
          score: {black: 4, white: 2}
          pips: {black: 167, white: 167}
          clock: {black: 360.0, white: 360.0, deadline: null, paused: false}
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: null
          board:
            points: [-2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position: null
          next: null
    startMatchTavla:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjowLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjo1LCJydWxlcyI6eyJtYXhfY3ViZSI6MSwiYmFja2dhbW1vbiI6Im5vbmUiLCJvcGVuZXIiOiJ3aW5uZXIifX0..1tO9EExYZrWSlRzj6nH242EPBJdKRxDdVW1otnxNAEI
        view:
          number: 0
          awaiting: {player: black, actions: [ready], can_offer: []}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 167, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: null
          board:
            points: [-2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position: null
          next: null
    startMatchMoneySession:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjowLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwicnVsZXMiOnsiamFjb2J5Ijp0cnVlLCJiZWF2ZXJzIjoxfX0..sgsh1J8-KER1A0ff-63NQzPlnGQsTqDihj-X9Vxyu30
        view:
          number: 0
          awaiting: {player: black, actions: [ready, leave], can_offer: []}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 167, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: null
          board:
            points: [-2, 0, 0, 0, 0, 5, 0, 3, 0, 0, 0, -5, 5, 0, 0, 0, -3, 0, -5, 0, 0, 0, 0, 2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position: null
          next: null
    startMatchJacobyInMatch:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: impossible_position
        detail: The option "jacoby" is for money play and cannot stand beside a match.
        errors:
          - pointer: /rules/jacoby
            detail: The option "jacoby" is for money play and cannot stand beside a match.
            code: money_option_in_match
    applyMessageMatch2Ready:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjoxLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIl0sImlzX2JsYWNrX3JlYWR5Ijp0cnVlLCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6InJlYWR5In19..FuFJ7V306BjvZTpvjENYHEd_B2BQp5Dcep4g21t9LM8
        view:
          number: 1
          awaiting: {player: white, actions: [ready], can_offer: []}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 167, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: {player: black, type: ready, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position: null
          next: null
    applyMessageMatch3Ready:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjoyLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fSwid2hpdGUiOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fX0sInR1cm4iOiJibGFjayIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJvcGVuaW5nIjp0cnVlLCJkaWNlIjpbNCwyXX0sImxhc3QiOnsicGxheWVyIjoid2hpdGUiLCJ0eXBlIjoicmVhZHkifX0.G0.0SfGkrz963A4XYSdspEYifeAVxSL2-2wIhwtGx0eIww
        view:
          number: 2
          awaiting: {player: black, actions: [move], can_offer: [single, gammon, backgammon]}
          dice: [4, 2]
          score: {black: 0, white: 0}
          pips: {black: 167, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: {player: white, type: ready, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'24': 2, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: black
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            opening: true
            dice: [4, 2]
          next:
            forced: false
            nodes:
              - dice_left: [4, 2]
                next:
                  - {from: 0, to: 4, die: 4, hit: false, node: 1}
                  - {from: 0, to: 2, die: 2, hit: false, node: 2}
                  - {from: 11, to: 15, die: 4, hit: false, node: 3}
                  - {from: 11, to: 13, die: 2, hit: false, node: 4}
                  - {from: 16, to: 20, die: 4, hit: false, node: 5}
                  - {from: 16, to: 18, die: 2, hit: false, node: 6}
                  - {from: 18, to: 22, die: 4, hit: false, node: 7}
                  - {from: 18, to: 20, die: 2, hit: false, node: 8}
              - dice_left: [2]
                next:
                  - {from: 0, to: 2, die: 2, hit: false, node: 9}
                  - {from: 4, to: 6, die: 2, hit: false, node: 10}
                  - {from: 11, to: 13, die: 2, hit: false, node: 11}
                  - {from: 16, to: 18, die: 2, hit: false, node: 12}
                  - {from: 18, to: 20, die: 2, hit: false, node: 13}
              - dice_left: [4]
                next:
                  - {from: 0, to: 4, die: 4, hit: false, node: 9}
                  - {from: 2, to: 6, die: 4, hit: false, node: 10}
                  - {from: 11, to: 15, die: 4, hit: false, node: 14}
                  - {from: 16, to: 20, die: 4, hit: false, node: 15}
                  - {from: 18, to: 22, die: 4, hit: false, node: 16}
              - dice_left: [2]
                next:
                  - {from: 0, to: 2, die: 2, hit: false, node: 14}
                  - {from: 11, to: 13, die: 2, hit: false, node: 17}
                  - {from: 15, to: 17, die: 2, hit: false, node: 18}
                  - {from: 16, to: 18, die: 2, hit: false, node: 19}
                  - {from: 18, to: 20, die: 2, hit: false, node: 20}
              - dice_left: [4]
                next:
                  - {from: 0, to: 4, die: 4, hit: false, node: 11}
                  - {from: 11, to: 15, die: 4, hit: false, node: 17}
                  - {from: 13, to: 17, die: 4, hit: false, node: 18}
                  - {from: 16, to: 20, die: 4, hit: false, node: 21}
                  - {from: 18, to: 22, die: 4, hit: false, node: 22}
              - dice_left: [2]
                next:
                  - {from: 0, to: 2, die: 2, hit: false, node: 15}
                  - {from: 11, to: 13, die: 2, hit: false, node: 21}
                  - {from: 16, to: 18, die: 2, hit: false, node: 23}
                  - {from: 18, to: 20, die: 2, hit: false, node: 24}
                  - {from: 20, to: 22, die: 2, hit: false, node: 25}
              - dice_left: [4]
                next:
                  - {from: 0, to: 4, die: 4, hit: false, node: 12}
                  - {from: 11, to: 15, die: 4, hit: false, node: 19}
                  - {from: 16, to: 20, die: 4, hit: false, node: 23}
                  - {from: 18, to: 22, die: 4, hit: false, node: 25}
              - dice_left: [2]
                next:
                  - {from: 0, to: 2, die: 2, hit: false, node: 16}
                  - {from: 11, to: 13, die: 2, hit: false, node: 22}
                  - {from: 16, to: 18, die: 2, hit: false, node: 25}
                  - {from: 18, to: 20, die: 2, hit: false, node: 26}
              - dice_left: [4]
                next:
                  - {from: 0, to: 4, die: 4, hit: false, node: 13}
                  - {from: 11, to: 15, die: 4, hit: false, node: 20}
                  - {from: 16, to: 20, die: 4, hit: false, node: 24}
                  - {from: 18, to: 22, die: 4, hit: false, node: 26}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
    applyMessageMatch4Move:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfX0sImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoibW92ZSIsImRpY2UiOls0LDJdLCJzdGVwcyI6W3sic3RhcnQiOjI0LCJlbmQiOjIwLCJkaWUiOjQsImhpdCI6ZmFsc2V9LHsic3RhcnQiOjI0LCJlbmQiOjIyLCJkaWUiOjIsImhpdCI6ZmFsc2V9XSwibm90YXRpb24iOiIyNC8yMiwgMjQvMjAifX0.G0B42yuyw.JywRMJel5CBZldrxUWxJdAdSVIgqcOIzcm3zC46CRbA
        view:
          number: 3
          awaiting: {player: white, actions: [double, roll], can_offer: [single, gammon, backgammon]}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 161, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last:
            player: black
            type: move
            dice: [4, 2]
            steps: [{from: 0, to: 4, die: 4, hit: false}, {from: 0, to: 2, die: 2, hit: false}]
            notation: 24/22, 24/20
            cause: null
          board:
            points: [0, 0, 1, 0, 1, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'22': 1, '20': 1, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
          next: null
    applyMessageMatch5Double:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbCwib2ZmZXIiOiJkb3VibGUifSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9fSwibGFzdCI6eyJwbGF5ZXIiOiJ3aGl0ZSIsInR5cGUiOiJkb3VibGUifX0.G0B42yuywW-double.XIkTVqOv49h9KwB7YSrNusxIBH2Jdain5WD6_RCy3as
        view:
          number: 4
          awaiting: {player: black, actions: [take, pass], can_offer: [single, gammon, backgammon]}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 161, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: {player: white, type: double, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [0, 0, 1, 0, 1, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'22': 1, '20': 1, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null, offer: double}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
          next: null
    applyMessageMatch6Pass:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo1LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjoxfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwiZW5kZWQiOnsid2lubmVyIjoid2hpdGUiLCJyZWFzb24iOiJwYXNzIiwia2luZCI6InNpbmdsZSJ9fSwibGFzdCI6eyJwbGF5ZXIiOiJibGFjayIsInR5cGUiOiJwYXNzIn19.G0B42yuywW-doubleB-pass.0HyDhuMkXnIAZGVoXQBWs8ceIYpK5eHovwL78qLPH0A
        view:
          number: 5
          awaiting: {player: black, actions: [ready], can_offer: []}
          dice: null
          score: {black: 0, white: 1}
          pips: {black: 161, white: 167}
          clock: null
          result:
            winner: white
            kind: single
            reason: pass
            cube: 1
            points: 1
            match: {length: 3, score: {black: 0, white: 1}, crawford: false}
            match_winner: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: {player: black, type: pass, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [0, 0, 1, 0, 1, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'22': 1, '20': 1, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            ended: {winner: white, reason: pass, kind: single}
          next: null
    applyMessageMatch8Concede:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo2LCJpbmRleCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjozfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fSwid2hpdGUiOnsiMjQiOjIsIjEzIjo1LCI4IjozLCI2Ijo1fX0sInR1cm4iOiJ3aGl0ZSIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjF9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJlbmRlZCI6eyJ3aW5uZXIiOiJ3aGl0ZSIsInJlYXNvbiI6ImNvbmNlc3Npb24iLCJraW5kIjoic2luZ2xlIiwiY2F1c2UiOiJjaG9pY2UifX0sImlzX2xlZnQiOnRydWUsImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoiY29uY2VkZSIsImNhdXNlIjoiY2hvaWNlIn19.G0B42yuywW-doubleB-passG0B-concede-single-choice.pibqgUu2FXZoU7VElsqmL5hzgooyQVHDTUbRwQFBY7A
        view:
          number: 6
          awaiting: null
          dice: null
          score: {black: 0, white: 3}
          pips: {black: 167, white: 167}
          clock: null
          result:
            winner: white
            kind: single
            reason: concession
            cube: 1
            points: 2
            match: {length: 3, score: {black: 0, white: 3}, crawford: false}
            match_winner: white
          winner: white
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream:
            seed: b8fdf2b35b84ecca2f0ab92fe1b3b4514fd75ca07e49463655e2d8dd30fc8b65
            salt: ann+bo
            index: 0
          last:
            player: black
            type: concede
            dice: null
            steps: null
            notation: null
            cause: choice
          board:
            points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'24': 2, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 1}, crawford: false}
            ended: {winner: white, reason: concession, kind: single, cause: choice}
          next: null
    applyMessageRoll:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwiZGljZSI6WzMsNF19LCJsYXN0Ijp7InBsYXllciI6IndoaXRlIiwidHlwZSI6InJvbGwifX0.G0B42yuyw.gB7Gqa3tA9X0qPIYUP97B4kdYIiYdWn4eDFK5YGRZWM
        view:
          number: 4
          awaiting: {player: white, actions: [move], can_offer: [single, gammon, backgammon]}
          dice: [3, 4]
          score: {black: 0, white: 0}
          pips: {black: 161, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: {player: white, type: roll, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [0, 0, 1, 0, 1, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'22': 1, '20': 1, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            dice: [3, 4]
          next:
            forced: false
            nodes:
              - dice_left: [4, 3]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 1}
                  - {from: 23, to: 20, die: 3, hit: false, node: 2}
                  - {from: 12, to: 8, die: 4, hit: false, node: 3}
                  - {from: 12, to: 9, die: 3, hit: false, node: 4}
                  - {from: 7, to: 3, die: 4, hit: false, node: 5}
                  - {from: 7, to: 4, die: 3, hit: true, node: 6}
                  - {from: 5, to: 1, die: 4, hit: false, node: 7}
                  - {from: 5, to: 2, die: 3, hit: true, node: 8}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 9}
                  - {from: 12, to: 9, die: 3, hit: false, node: 10}
                  - {from: 7, to: 4, die: 3, hit: true, node: 11}
                  - {from: 5, to: 2, die: 3, hit: true, node: 12}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 9}
                  - {from: 12, to: 8, die: 4, hit: false, node: 13}
                  - {from: 7, to: 3, die: 4, hit: false, node: 14}
                  - {from: 5, to: 1, die: 4, hit: false, node: 15}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 13}
                  - {from: 12, to: 9, die: 3, hit: false, node: 16}
                  - {from: 8, to: 5, die: 3, hit: false, node: 17}
                  - {from: 7, to: 4, die: 3, hit: true, node: 18}
                  - {from: 5, to: 2, die: 3, hit: true, node: 19}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 10}
                  - {from: 12, to: 8, die: 4, hit: false, node: 16}
                  - {from: 9, to: 5, die: 4, hit: false, node: 17}
                  - {from: 7, to: 3, die: 4, hit: false, node: 20}
                  - {from: 5, to: 1, die: 4, hit: false, node: 21}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 14}
                  - {from: 12, to: 9, die: 3, hit: false, node: 20}
                  - {from: 7, to: 4, die: 3, hit: true, node: 22}
                  - {from: 5, to: 2, die: 3, hit: true, node: 23}
                  - {from: 3, to: 0, die: 3, hit: false, node: 24}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 11}
                  - {from: 12, to: 8, die: 4, hit: false, node: 18}
                  - {from: 7, to: 3, die: 4, hit: false, node: 22}
                  - {from: 5, to: 1, die: 4, hit: false, node: 25}
                  - {from: 4, to: 0, die: 4, hit: false, node: 26}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 15}
                  - {from: 12, to: 9, die: 3, hit: false, node: 21}
                  - {from: 7, to: 4, die: 3, hit: true, node: 25}
                  - {from: 5, to: 2, die: 3, hit: true, node: 27}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 12}
                  - {from: 12, to: 8, die: 4, hit: false, node: 19}
                  - {from: 7, to: 3, die: 4, hit: false, node: 23}
                  - {from: 5, to: 1, die: 4, hit: false, node: 27}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
    applyMessageTake:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo1LCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoyLCJvd25lciI6ImJsYWNrIn0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwiZGljZSI6WzMsNF19LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6InRha2UifX0.G0B42yuywW-doubleB-take.jILuCaotANK4xbAhyI1VZkh7wIWdspHJvry492suN9s
        view:
          number: 5
          awaiting: {player: white, actions: [move], can_offer: [single, gammon, backgammon]}
          dice: [3, 4]
          score: {black: 0, white: 0}
          pips: {black: 161, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: {player: black, type: take, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [0, 0, 1, 0, 1, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'22': 1, '20': 1, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 2, owner: black}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            dice: [3, 4]
          next:
            forced: false
            nodes:
              - dice_left: [4, 3]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 1}
                  - {from: 23, to: 20, die: 3, hit: false, node: 2}
                  - {from: 12, to: 8, die: 4, hit: false, node: 3}
                  - {from: 12, to: 9, die: 3, hit: false, node: 4}
                  - {from: 7, to: 3, die: 4, hit: false, node: 5}
                  - {from: 7, to: 4, die: 3, hit: true, node: 6}
                  - {from: 5, to: 1, die: 4, hit: false, node: 7}
                  - {from: 5, to: 2, die: 3, hit: true, node: 8}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 9}
                  - {from: 12, to: 9, die: 3, hit: false, node: 10}
                  - {from: 7, to: 4, die: 3, hit: true, node: 11}
                  - {from: 5, to: 2, die: 3, hit: true, node: 12}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 9}
                  - {from: 12, to: 8, die: 4, hit: false, node: 13}
                  - {from: 7, to: 3, die: 4, hit: false, node: 14}
                  - {from: 5, to: 1, die: 4, hit: false, node: 15}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 13}
                  - {from: 12, to: 9, die: 3, hit: false, node: 16}
                  - {from: 8, to: 5, die: 3, hit: false, node: 17}
                  - {from: 7, to: 4, die: 3, hit: true, node: 18}
                  - {from: 5, to: 2, die: 3, hit: true, node: 19}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 10}
                  - {from: 12, to: 8, die: 4, hit: false, node: 16}
                  - {from: 9, to: 5, die: 4, hit: false, node: 17}
                  - {from: 7, to: 3, die: 4, hit: false, node: 20}
                  - {from: 5, to: 1, die: 4, hit: false, node: 21}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 14}
                  - {from: 12, to: 9, die: 3, hit: false, node: 20}
                  - {from: 7, to: 4, die: 3, hit: true, node: 22}
                  - {from: 5, to: 2, die: 3, hit: true, node: 23}
                  - {from: 3, to: 0, die: 3, hit: false, node: 24}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 11}
                  - {from: 12, to: 8, die: 4, hit: false, node: 18}
                  - {from: 7, to: 3, die: 4, hit: false, node: 22}
                  - {from: 5, to: 1, die: 4, hit: false, node: 25}
                  - {from: 4, to: 0, die: 4, hit: false, node: 26}
              - dice_left: [3]
                next:
                  - {from: 23, to: 20, die: 3, hit: false, node: 15}
                  - {from: 12, to: 9, die: 3, hit: false, node: 21}
                  - {from: 7, to: 4, die: 3, hit: true, node: 25}
                  - {from: 5, to: 2, die: 3, hit: true, node: 27}
              - dice_left: [4]
                next:
                  - {from: 23, to: 19, die: 4, hit: false, node: 12}
                  - {from: 12, to: 8, die: 4, hit: false, node: 19}
                  - {from: 7, to: 3, die: 4, hit: false, node: 23}
                  - {from: 5, to: 1, die: 4, hit: false, node: 27}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
              - {dice_left: [], next: []}
    applyMessageCommit:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjoyLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiIiwiIl0sImhhc2hlcyI6eyJibGFjayI6Ijc3NzIwYWYwZDQ4ZWQ4MzE4ZjUxNDgzYmE5MzM5YjAyMmUzNmRjYmQ2OTE1MDkwMjhlMWQ4OTgxODdhMTllNDciLCJ3aGl0ZSI6ImEyY2U5YjI0OWQxYTE2NTRiODU1NWNhYzk5MmIwMGMwYTk0NTRmYTYzNzhhNDhjMGQxYTQyMGQ4MzY2OGUyMTMifSwibGFzdCI6eyJwbGF5ZXIiOiJ3aGl0ZSIsInR5cGUiOiJjb21taXQifX0..rWyTEZEWP1OkTYSFNgTS4-Jllg93J7q0v2ehYl5JpvE
        view:
          number: 2
          awaiting: {player: black, actions: [ready], can_offer: []}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 167, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09.77720af0d48ed8318f51483ba9339b022e36dcbd691509028e1d898187a19e47.a2ce9b249d1a1654b8555cac992b00c0a9454fa6378a48c0d1a420d83668e213
          stream: null
          last: {player: white, type: commit, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position: null
          next: null
    applyMessageReveal:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MCwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiNWYwYzFiN2U5YTJkNDhjM2I2ZTFmMDdhOTRkMmM4YjUiLCIiXSwiaGFzaGVzIjp7IndoaXRlIjoiYTJjZTliMjQ5ZDFhMTY1NGI4NTU1Y2FjOTkyYjAwYzBhOTQ1NGZhNjM3OGE0OGMwZDFhNDIwZDgzNjY4ZTIxMyJ9LCJsYXN0Ijp7InBsYXllciI6ImJsYWNrIiwidHlwZSI6InJlYWR5In19..KhkrlXf0y_kty3NifIbkcblEHsv4qXT7j3iZQiOn4WE
        view:
          number: 3
          awaiting: {player: white, actions: [ready], can_offer: []}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 167, white: 167}
          clock: null
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09.77720af0d48ed8318f51483ba9339b022e36dcbd691509028e1d898187a19e47.a2ce9b249d1a1654b8555cac992b00c0a9454fa6378a48c0d1a420d83668e213
          stream: null
          last: {player: black, type: ready, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position: null
          next: null
    applyMessageRepeated:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: stale_action
        detail: This has the number 4, but the match is at 5.
        errors:
          - {pointer: /message/number, detail: 'This has the number 4, but the match is at 5.'}
    applyRulingPause:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozMzAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjB9LCJzaW5jZSI6MTc3NzY2MDIwMDAwMCwiaXNfcGF1c2VkIjp0cnVlfSwic2FsdHMiOlsiIiwiIl0sInBvc2l0aW9uIjp7ImJvYXJkIjp7ImJsYWNrIjp7IjIyIjoyLCIxOSI6MX0sIndoaXRlIjp7IjI0IjoxLCIyMyI6MSwiMjIiOjF9fSwidHVybiI6IndoaXRlIiwiY3ViZSI6eyJ2YWx1ZSI6MSwib3duZXIiOm51bGx9LCJtYXRjaCI6eyJsZW5ndGgiOjMsInNjb3JlIjp7ImJsYWNrIjowLCJ3aGl0ZSI6MH0sImNyYXdmb3JkIjpmYWxzZX0sInJ1bGVzIjp7InZhcmlhbnQiOiJoeXBlcmdhbW1vbiJ9fSwibGFzdCI6eyJwbGF5ZXIiOiJibGFjayIsInR5cGUiOiJtb3ZlIiwiZGljZSI6WzUsMV0sInN0ZXBzIjpbeyJzdGFydCI6MjQsImVuZCI6MTksImRpZSI6NSwiaGl0IjpmYWxzZX0seyJzdGFydCI6MjMsImVuZCI6MjIsImRpZSI6MSwiaGl0IjpmYWxzZX1dLCJub3RhdGlvbiI6IjI0LzE5LCAyMy8yMiJ9fQ.G0B51ytxw.WIcPZXAvbniTDHDOvCtM1gzPXhVa6b_JERXyeoDckOM
        view:
          number: 3
          awaiting: {player: white, actions: [double, roll], can_offer: [single, gammon, backgammon]}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 63, white: 69}
          clock: {black: 360.0, white: 330.0, deadline: null, paused: true}
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last:
            player: black
            type: move
            dice: [5, 1]
            steps: [{from: 24, to: 19, die: 5, hit: false}, {from: 23, to: 22, die: 1, hit: false}]
            notation: 24/19, 23/22
            cause: null
          board:
            points: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board: {black: {'22': 2, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            rules: {variant: hypergammon}
          next: null
    applyRulingResume:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNTAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjB9LCJzaW5jZSI6MTc3NzY2MDIwMDAwMH0sInNhbHRzIjpbIiIsIiJdLCJwb3NpdGlvbiI6eyJib2FyZCI6eyJibGFjayI6eyIyMiI6MiwiMTkiOjF9LCJ3aGl0ZSI6eyIyNCI6MSwiMjMiOjEsIjIyIjoxfX0sInR1cm4iOiJ3aGl0ZSIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifX0sImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoibW92ZSIsImRpY2UiOls1LDFdLCJzdGVwcyI6W3sic3RhcnQiOjI0LCJlbmQiOjE5LCJkaWUiOjUsImhpdCI6ZmFsc2V9LHsic3RhcnQiOjIzLCJlbmQiOjIyLCJkaWUiOjEsImhpdCI6ZmFsc2V9XSwibm90YXRpb24iOiIyNC8xOSwgMjMvMjIifX0.G0B51ytxw.ZlHklCgJvkWQUA-Bci-rEdb5bA84OyUhunX-QuuFWeI
        view:
          number: 3
          awaiting: {player: white, actions: [double, roll], can_offer: [single, gammon, backgammon]}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 63, white: 69}
          clock: {black: 360.0, white: 350.0, deadline: '2026-05-01T18:35:50.000Z', paused: false}
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last:
            player: black
            type: move
            dice: [5, 1]
            steps: [{from: 24, to: 19, die: 5, hit: false}, {from: 23, to: 22, die: 1, hit: false}]
            notation: 24/19, 23/22
            cause: null
          board:
            points: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board: {black: {'22': 2, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            rules: {variant: hypergammon}
          next: null
    applyRulingSetTime:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjozLCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozNjAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjB9LCJzaW5jZSI6MTc3NzY2MDIwMDAwMH0sInNhbHRzIjpbIiIsIiJdLCJwb3NpdGlvbiI6eyJib2FyZCI6eyJibGFjayI6eyIyMiI6MiwiMTkiOjF9LCJ3aGl0ZSI6eyIyNCI6MSwiMjMiOjEsIjIyIjoxfX0sInR1cm4iOiJ3aGl0ZSIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifX0sImxhc3QiOnsicGxheWVyIjoiYmxhY2siLCJ0eXBlIjoibW92ZSIsImRpY2UiOls1LDFdLCJzdGVwcyI6W3sic3RhcnQiOjI0LCJlbmQiOjE5LCJkaWUiOjUsImhpdCI6ZmFsc2V9LHsic3RhcnQiOjIzLCJlbmQiOjIyLCJkaWUiOjEsImhpdCI6ZmFsc2V9XSwibm90YXRpb24iOiIyNC8xOSwgMjMvMjIifX0.G0B51ytxw.1Qucw1apAPShW5CnaZKqUJem5wBO1aKx-1rjqM3--R8
        view:
          number: 3
          awaiting: {player: white, actions: [double, roll], can_offer: [single, gammon, backgammon]}
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 63, white: 69}
          clock: {black: 360.0, white: 360.0, deadline: '2026-05-01T18:36:00.000Z', paused: false}
          result: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last:
            player: black
            type: move
            dice: [5, 1]
            steps: [{from: 24, to: 19, die: 5, hit: false}, {from: 23, to: 22, die: 1, hit: false}]
            notation: 24/19, 23/22
            cause: null
          board:
            points: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board: {black: {'22': 2, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            rules: {variant: hypergammon}
          next: null
    applyRulingForfeit:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjMsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozMzAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjB9LCJzaW5jZSI6MTc3NzY2MDIwMDAwMH0sInNhbHRzIjpbIiIsIiJdLCJwb3NpdGlvbiI6eyJib2FyZCI6eyJibGFjayI6eyIyMiI6MiwiMTkiOjF9LCJ3aGl0ZSI6eyIyNCI6MSwiMjMiOjEsIjIyIjoxfX0sInR1cm4iOiJ3aGl0ZSIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiZW5kZWQiOnsid2lubmVyIjoiYmxhY2siLCJyZWFzb24iOiJjb25jZXNzaW9uIiwia2luZCI6InNpbmdsZSIsImNhdXNlIjoiYWJzZW5jZSJ9fSwiaXNfbGVmdCI6dHJ1ZSwibGFzdCI6eyJwbGF5ZXIiOiJ3aGl0ZSIsInR5cGUiOiJjb25jZWRlIiwiY2F1c2UiOiJhYnNlbmNlIn19.G0B51ytxwW-concede-single-absence.SyTiZN4QIlbenHSHqvOpOKNjBTKLi1WE874RMXyOc4Y
        view:
          number: 4
          awaiting: null
          dice: null
          score: {black: 3, white: 0}
          pips: {black: 63, white: 69}
          clock: {black: 360.0, white: 330.0, deadline: null, paused: false}
          result:
            winner: black
            kind: single
            reason: concession
            cube: 1
            points: 3
            match: {length: 3, score: {black: 3, white: 0}, crawford: false}
            match_winner: black
          winner: black
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream:
            seed: b8fdf2b35b84ecca2f0ab92fe1b3b4514fd75ca07e49463655e2d8dd30fc8b65
            salt: +
            index: 0
          last:
            player: white
            type: concede
            dice: null
            steps: null
            notation: null
            cause: absence
          board:
            points: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board: {black: {'22': 2, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            rules: {variant: hypergammon}
            ended: {winner: black, reason: concession, kind: single, cause: absence}
          next: null
    applyRulingForfeitGame:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjEsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjowfSwiZnJlZSI6eyJibGFjayI6MTIwMDAsIndoaXRlIjowfSwic2luY2UiOjE3Nzc2NjAyMDAwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn0sImVuZGVkIjp7Indpbm5lciI6ImJsYWNrIiwicmVhc29uIjoicmVzaWduYXRpb24iLCJraW5kIjoic2luZ2xlIn19LCJsYXN0Ijp7InBsYXllciI6IndoaXRlIiwidHlwZSI6ImNvbmNlZGUiLCJjYXVzZSI6InRpbWUifX0.G0B51ytxwW-resign-single.3GRGRsxACubozokadMTO0UpD7xPhcfdvhmqGOHvIhQ8
        view:
          number: 4
          awaiting: {player: black, actions: [ready], can_offer: []}
          dice: null
          score: {black: 1, white: 0}
          pips: {black: 63, white: 69}
          clock: {black: 360.0, white: 0.0, deadline: '2026-05-01T18:36:12.000Z', paused: false}
          result:
            winner: black
            kind: single
            reason: resignation
            cube: 1
            points: 1
            match: {length: 3, score: {black: 1, white: 0}, crawford: false}
            match_winner: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last:
            player: white
            type: concede
            dice: null
            steps: null
            notation: null
            cause: time
          board:
            points: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board: {black: {'22': 2, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            rules: {variant: hypergammon}
            ended: {winner: black, reason: resignation, kind: single}
          next: null
    applyRulingAbort:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6MSwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjozMzAwMDB9LCJmcmVlIjp7ImJsYWNrIjoxMjAwMCwid2hpdGUiOjB9LCJzaW5jZSI6MTc3NzY2MDIwMDAwMH0sInNhbHRzIjpbIiIsIiJdLCJwb3NpdGlvbiI6eyJib2FyZCI6eyJibGFjayI6eyIyMiI6MiwiMTkiOjF9LCJ3aGl0ZSI6eyIyNCI6MSwiMjMiOjEsIjIyIjoxfX0sInR1cm4iOiJ3aGl0ZSIsImN1YmUiOnsidmFsdWUiOjEsIm93bmVyIjpudWxsfSwibWF0Y2giOnsibGVuZ3RoIjozLCJzY29yZSI6eyJibGFjayI6MCwid2hpdGUiOjB9LCJjcmF3Zm9yZCI6ZmFsc2V9LCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifX0sImlzX2xlZnQiOnRydWUsImlzX2Fib3J0ZWQiOnRydWV9.G0B51ytxw.FURFFntBKyCj1fkvJU5ez0asYjSvdheWC7XjzRpg3kw
        view:
          number: 4
          awaiting: null
          dice: null
          score: {black: 0, white: 0}
          pips: {black: 63, white: 69}
          clock: {black: 360.0, white: 330.0, deadline: null, paused: false}
          result: null
          winner: null
          aborted: true
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream:
            seed: b8fdf2b35b84ecca2f0ab92fe1b3b4514fd75ca07e49463655e2d8dd30fc8b65
            salt: +
            index: 0
          last: null
          board:
            points: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board: {black: {'22': 2, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            rules: {variant: hypergammon}
          next: null
    applyRulingNoClock:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: no_clock
        detail: This match has no clock.
        errors: [{pointer: /ruling/type, detail: This match has no clock.}]
    viewMatchMatch7View:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo1LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjoxfSwibGVuZ3RoIjozLCJwbGF5ZXJzIjp7ImJsYWNrIjoiQW5uIiwid2hpdGUiOiJCbyJ9LCJmcmFtZSI6eyJzdGFydCI6WzIsMCwwLDAsMCwtNSwwLC0zLDAsMCwwLDUsLTUsMCwwLDAsMywwLDUsMCwwLDAsMCwtMl0sImZpcnN0X3BvaW50IjowLCJiYXIiOnsiYmxhY2siOi0xLCJ3aGl0ZSI6MjR9LCJvZmYiOnsiYmxhY2siOjI0LCJ3aGl0ZSI6LTF9fSwic2FsdHMiOlsiYW5uIiwiYm8iXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjEsIjIwIjoxLCIxMyI6NSwiOCI6MywiNiI6NX0sIndoaXRlIjp7IjI0IjoyLCIxMyI6NSwiOCI6MywiNiI6NX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwiZW5kZWQiOnsid2lubmVyIjoid2hpdGUiLCJyZWFzb24iOiJwYXNzIiwia2luZCI6InNpbmdsZSJ9fSwibGFzdCI6eyJwbGF5ZXIiOiJibGFjayIsInR5cGUiOiJwYXNzIn19.G0B42yuywW-doubleB-pass.0HyDhuMkXnIAZGVoXQBWs8ceIYpK5eHovwL78qLPH0A
        view:
          number: 5
          awaiting: {player: black, actions: [ready], can_offer: []}
          dice: null
          score: {black: 0, white: 1}
          pips: {black: 161, white: 167}
          clock: null
          result:
            winner: white
            kind: single
            reason: pass
            cube: 1
            points: 1
            match: {length: 3, score: {black: 0, white: 1}, crawford: false}
            match_winner: null
          winner: null
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream: null
          last: {player: black, type: pass, dice: null, steps: null, notation: null, cause: null}
          board:
            points: [0, 0, 1, 0, 1, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board:
              black: {'22': 1, '20': 1, '13': 5, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            ended: {winner: white, reason: pass, kind: single}
          next: null
    viewMatchLostOnTime:
      value:
        state: 1.eyJpZCI6IjAxMjM0NTY3ODlhYmNkZWYwMTIzNDU2Nzg5YWJjZGVmIiwibnVtYmVyIjo0LCJpbmRleCI6Miwic2NvcmUiOnsiYmxhY2siOjMsIndoaXRlIjowfSwibGVuZ3RoIjozLCJydWxlcyI6eyJ2YXJpYW50IjoiaHlwZXJnYW1tb24ifSwiY2xvY2siOnsiZGVsYXkiOjEyMDAwLCJyZXNlcnZlIjp7ImJsYWNrIjozNjAwMDAsIndoaXRlIjowfSwiZnJlZSI6eyJibGFjayI6MTIwMDAsIndoaXRlIjowfSwic2luY2UiOjE3Nzc2NjAyMDAwMDB9LCJzYWx0cyI6WyIiLCIiXSwicG9zaXRpb24iOnsiYm9hcmQiOnsiYmxhY2siOnsiMjIiOjIsIjE5IjoxfSwid2hpdGUiOnsiMjQiOjEsIjIzIjoxLCIyMiI6MX19LCJ0dXJuIjoid2hpdGUiLCJjdWJlIjp7InZhbHVlIjoxLCJvd25lciI6bnVsbH0sIm1hdGNoIjp7Imxlbmd0aCI6Mywic2NvcmUiOnsiYmxhY2siOjAsIndoaXRlIjowfSwiY3Jhd2ZvcmQiOmZhbHNlfSwicnVsZXMiOnsidmFyaWFudCI6Imh5cGVyZ2FtbW9uIn0sImVuZGVkIjp7Indpbm5lciI6ImJsYWNrIiwicmVhc29uIjoiY29uY2Vzc2lvbiIsImtpbmQiOiJzaW5nbGUiLCJjYXVzZSI6InRpbWUifX0sImlzX2xlZnQiOnRydWUsImxhc3QiOnsicGxheWVyIjoid2hpdGUiLCJ0eXBlIjoiY29uY2VkZSIsImNhdXNlIjoidGltZSJ9fQ.G0B51ytxwW-concede-single-time.N0tVAJfwwdH6WheN6FkfiWEbssgBqIhnDHJxrOcUHB8
        view:
          number: 4
          awaiting: null
          dice: null
          score: {black: 3, white: 0}
          pips: {black: 63, white: 69}
          clock: {black: 360.0, white: 0.0, deadline: null, paused: false}
          result:
            winner: black
            kind: single
            reason: concession
            cube: 1
            points: 3
            match: {length: 3, score: {black: 3, white: 0}, crawford: false}
            match_winner: black
          winner: black
          aborted: false
          commitment: 130005e6760902797f7b99689f5bbcb655ae3832c64027d93e8c56888f4fba09
          receipt: null
          stream:
            seed: b8fdf2b35b84ecca2f0ab92fe1b3b4514fd75ca07e49463655e2d8dd30fc8b65
            salt: +
            index: 0
          last:
            player: white
            type: concede
            dice: null
            steps: null
            notation: null
            cause: time
          board:
            points: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 2, 0, 0]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          position:
            board: {black: {'22': 2, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 3, score: {black: 0, white: 0}, crawford: false}
            rules: {variant: hypergammon}
            ended: {winner: black, reason: concession, kind: single, cause: time}
          next: null
    viewMatchCutShort:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_state
        detail: The state has been changed or cut, or was made with another key.
        errors:
          - pointer: /state
            detail: The state has been changed or cut, or was made with another key.
    getMatchRecordMatch9Record:
      value:
        record:
          players: {black: Ann, white: Bo}
          match_length: 3
          rules: {}
          score: {black: 0, white: 3}
          winner: white
          games:
            - number: 1
              score: {black: 0, white: 0}
              crawford: false
              turns:
                - line: null
                  player: black
                  type: move
                  dice: [4, 2]
                  notation: 24/22, 24/20
                  position: null
                - line: null
                  player: white
                  type: double
                  dice: null
                  notation: null
                  position: null
                - {line: null, player: black, type: pass, dice: null, notation: null, position: null}
              result:
                winner: white
                kind: single
                reason: pass
                cube: 1
                points: 1
                match: {length: 3, score: {black: 0, white: 1}, crawford: false}
                match_winner: null
            - number: 2
              score: {black: 0, white: 1}
              crawford: false
              turns:
                - line: null
                  player: black
                  type: concede
                  dice: null
                  notation: null
                  position: null
                  kind: single
                  cause: choice
              result:
                winner: white
                kind: single
                reason: concession
                cube: 1
                points: 2
                match: {length: 3, score: {black: 0, white: 3}, crawford: false}
                match_winner: white
        stream:
          seed: b8fdf2b35b84ecca2f0ab92fe1b3b4514fd75ca07e49463655e2d8dd30fc8b65
          salt: ann+bo
          index: 0
    getMatchRecordMat:
      value: |
        ; [Player 1 "Ann"]
        ; [Player 2 "Bo"]
        ; [Variation "Backgammon"]
        ; [Crawford "On"]
        ; [CubeLimit "64"]

         3 point match

         Game 1
         Ann : 0                         Bo : 0
          1) 42: 24/20 24/22              Doubles => 2
          2)  Drops                       Wins 1 point

         Game 2
         Ann : 0                         Bo : 1
        ; [Conceded "choice"]
                                          Wins 2 points and the match
    getMatchRecordCutShort:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_state
        detail: The state has been changed or cut, or was made with another key.
        errors:
          - pointer: /state
            detail: The state has been changed or cut, or was made with another key.
    startGameMatch:
      value:
        position:
          board: {black: {'24': 1, '23': 1, '22': 1}, white: {'24': 1, '23': 1, '22': 1}}
          turn: black
          cube: {value: 1, owner: null}
          match: {length: 7, score: {black: 0, white: 0}, crawford: false}
          rules: {variant: hypergammon}
          opening: true
          dice: [5, 4]
        cube: {player: black, actions: [], can_double: false, reason: opening_move}
        awaiting: {player: black, actions: [move]}
        stream_index: 0
        dice: [5, 4]
        opening_rolls: [{black: 5, white: 4}]
        recorded: {score: {black: 0, white: 0}, crawford: false, turns: []}
        next:
          dice: [5, 4]
          forced: false
          nodes:
            - board: {black: {'24': 1, '23': 1, '22': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [5, 4]
              complete: false
              notation: null
              next:
                - {from: 24, to: 19, die: 5, hit: false, node: 1}
                - {from: 24, to: 20, die: 4, hit: false, node: 2}
                - {from: 23, to: 18, die: 5, hit: false, node: 3}
                - {from: 23, to: 19, die: 4, hit: false, node: 4}
                - {from: 22, to: 17, die: 5, hit: false, node: 5}
                - {from: 22, to: 18, die: 4, hit: false, node: 6}
            - board: {black: {'23': 1, '22': 1, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [4]
              complete: false
              notation: null
              next:
                - {from: 23, to: 19, die: 4, hit: false, node: 7}
                - {from: 22, to: 18, die: 4, hit: false, node: 8}
                - {from: 19, to: 15, die: 4, hit: false, node: 9}
            - board: {black: {'23': 1, '22': 1, '20': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 23, to: 18, die: 5, hit: false, node: 10}
                - {from: 22, to: 17, die: 5, hit: false, node: 11}
                - {from: 20, to: 15, die: 5, hit: false, node: 9}
            - board: {black: {'24': 1, '22': 1, '18': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [4]
              complete: false
              notation: null
              next:
                - {from: 24, to: 20, die: 4, hit: false, node: 10}
                - {from: 22, to: 18, die: 4, hit: false, node: 12}
                - {from: 18, to: 14, die: 4, hit: false, node: 13}
            - board: {black: {'24': 1, '22': 1, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 19, die: 5, hit: false, node: 7}
                - {from: 22, to: 17, die: 5, hit: false, node: 14}
                - {from: 19, to: 14, die: 5, hit: false, node: 13}
            - board: {black: {'24': 1, '23': 1, '17': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [4]
              complete: false
              notation: null
              next:
                - {from: 24, to: 20, die: 4, hit: false, node: 11}
                - {from: 23, to: 19, die: 4, hit: false, node: 14}
                - {from: 17, to: 13, die: 4, hit: false, node: 15}
            - board: {black: {'24': 1, '23': 1, '18': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 19, die: 5, hit: false, node: 8}
                - {from: 23, to: 18, die: 5, hit: false, node: 12}
                - {from: 18, to: 13, die: 5, hit: false, node: 15}
            - board: {black: {'22': 1, '19': 2}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/19, 23/19
              next: []
            - board: {black: {'23': 1, '19': 1, '18': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/19, 22/18
              next: []
            - board: {black: {'23': 1, '22': 1, '15': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/15
              next: []
            - board: {black: {'22': 1, '20': 1, '18': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/20, 23/18
              next: []
            - board: {black: {'23': 1, '20': 1, '17': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/20, 22/17
              next: []
            - board: {black: {'24': 1, '18': 2}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 23/18, 22/18
              next: []
            - board: {black: {'24': 1, '22': 1, '14': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 23/14
              next: []
            - board: {black: {'24': 1, '19': 1, '17': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 23/19, 22/17
              next: []
            - board: {black: {'24': 1, '23': 1, '13': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 22/13
              next: []
    startGameAutomaticDouble:
      value:
        position:
          board:
            black: {'24': 2, '13': 5, '8': 3, '6': 5}
            white: {'24': 2, '13': 5, '8': 3, '6': 5}
          turn: white
          cube: {value: 2, owner: null}
          rules: {automatic_doubles: 1}
          opening: true
        cube: {player: white, actions: [], can_double: false, reason: opening_move}
        awaiting: {player: white, actions: [move]}
        dice: [6, 5]
        opening_rolls: [{black: 3, white: 3}, {black: 5, white: 6}]
        recorded: {automatic_doubles: 1, turns: []}
        next:
          dice: [6, 5]
          forced: false
          nodes:
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6, 5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 1}
                - {from: 13, to: 7, die: 6, hit: false, node: 2}
                - {from: 13, to: 8, die: 5, hit: false, node: 3}
                - {from: 8, to: 2, die: 6, hit: false, node: 4}
                - {from: 8, to: 3, die: 5, hit: false, node: 5}
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 1, '18': 1, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 18, to: 13, die: 5, hit: false, node: 6}
                - {from: 13, to: 8, die: 5, hit: false, node: 7}
                - {from: 8, to: 3, die: 5, hit: false, node: 8}
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 3, '7': 1, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 9}
                - {from: 8, to: 3, die: 5, hit: false, node: 10}
                - {from: 7, to: 2, die: 5, hit: false, node: 11}
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 4, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 7}
                - {from: 13, to: 7, die: 6, hit: false, node: 9}
                - {from: 8, to: 2, die: 6, hit: false, node: 11}
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 2, '6': 5, '2': 1}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 11}
                - {from: 8, to: 3, die: 5, hit: false, node: 12}
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 2, '6': 5, '3': 1}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 8}
                - {from: 13, to: 7, die: 6, hit: false, node: 10}
                - {from: 8, to: 2, die: 6, hit: false, node: 12}
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/13
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 1, '18': 1, '13': 4, '8': 4, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 13/8
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 1, '18': 1, '13': 5, '8': 2, '6': 5, '3': 1}
              dice_left: []
              complete: true
              notation: 24/18, 8/3
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 3, '8': 4, '7': 1, '6': 5}
              dice_left: []
              complete: true
              notation: 13/8, 13/7
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 2, '7': 1, '6': 5, '3': 1}
              dice_left: []
              complete: true
              notation: 13/7, 8/3
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 3, '6': 5, '2': 1}
              dice_left: []
              complete: true
              notation: 13/2
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 1, '6': 5, '3': 1, '2': 1}
              dice_left: []
              complete: true
              notation: 8/3, 8/2
              next: []
    startGameOwnNumbers:
      value:
        position:
          board: {black: {'24': 1, '23': 1, '22': 1}, white: {'24': 1, '23': 1, '22': 1}}
          turn: black
          cube: {value: 1, owner: null}
          rules: {variant: hypergammon}
          opening: true
        cube: {player: black, actions: [], can_double: false, reason: opening_move}
        awaiting: {player: black, actions: [move]}
        dice: [6, 5]
        opening_rolls: [{black: 6, white: 5}]
        recorded: {turns: []}
        next:
          dice: [6, 5]
          forced: false
          nodes:
            - board: {black: {'24': 1, '23': 1, '22': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [6, 5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 1}
                - {from: 24, to: 19, die: 5, hit: false, node: 2}
                - {from: 23, to: 17, die: 6, hit: false, node: 3}
                - {from: 23, to: 18, die: 5, hit: false, node: 4}
                - {from: 22, to: 16, die: 6, hit: false, node: 5}
                - {from: 22, to: 17, die: 5, hit: false, node: 6}
            - board: {black: {'23': 1, '22': 1, '18': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 23, to: 18, die: 5, hit: false, node: 7}
                - {from: 22, to: 17, die: 5, hit: false, node: 8}
                - {from: 18, to: 13, die: 5, hit: false, node: 9}
            - board: {black: {'23': 1, '22': 1, '19': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 23, to: 17, die: 6, hit: false, node: 10}
                - {from: 22, to: 16, die: 6, hit: false, node: 11}
                - {from: 19, to: 13, die: 6, hit: false, node: 9}
            - board: {black: {'24': 1, '22': 1, '17': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 19, die: 5, hit: false, node: 10}
                - {from: 22, to: 17, die: 5, hit: false, node: 12}
                - {from: 17, to: 12, die: 5, hit: false, node: 13}
            - board: {black: {'24': 1, '22': 1, '18': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 7}
                - {from: 22, to: 16, die: 6, hit: false, node: 14}
                - {from: 18, to: 12, die: 6, hit: false, node: 13}
            - board: {black: {'24': 1, '23': 1, '16': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 19, die: 5, hit: false, node: 11}
                - {from: 23, to: 18, die: 5, hit: false, node: 14}
                - {from: 16, to: 11, die: 5, hit: false, node: 15}
            - board: {black: {'24': 1, '23': 1, '17': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 8}
                - {from: 23, to: 17, die: 6, hit: false, node: 12}
                - {from: 17, to: 11, die: 6, hit: false, node: 15}
            - board: {black: {'22': 1, '18': 2}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/18, 23/18
              next: []
            - board: {black: {'23': 1, '18': 1, '17': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/18, 22/17
              next: []
            - board: {black: {'23': 1, '22': 1, '13': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/13
              next: []
            - board: {black: {'22': 1, '19': 1, '17': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/19, 23/17
              next: []
            - board: {black: {'23': 1, '19': 1, '16': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 24/19, 22/16
              next: []
            - board: {black: {'24': 1, '17': 2}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 23/17, 22/17
              next: []
            - board: {black: {'24': 1, '22': 1, '12': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 23/12
              next: []
            - board: {black: {'24': 1, '18': 1, '16': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 23/18, 22/16
              next: []
            - board: {black: {'24': 1, '23': 1, '11': 1}, white: {'24': 1, '23': 1, '22': 1}}
              dice_left: []
              complete: true
              notation: 22/11
              next: []
        fixed:
          board:
            points: [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
            bar: {black: 0, white: 0}
            'off': {black: 0, white: 0}
          steps: null
          next:
            dice: [6, 5]
            forced: false
            nodes:
              - board:
                  points: [1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: [6, 5]
                complete: false
                notation: null
                next:
                  - {from: 0, to: 6, die: 6, hit: false, node: 1}
                  - {from: 0, to: 5, die: 5, hit: false, node: 2}
                  - {from: 1, to: 7, die: 6, hit: false, node: 3}
                  - {from: 1, to: 6, die: 5, hit: false, node: 4}
                  - {from: 2, to: 8, die: 6, hit: false, node: 5}
                  - {from: 2, to: 7, die: 5, hit: false, node: 6}
              - board:
                  points: [0, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: [5]
                complete: false
                notation: null
                next:
                  - {from: 1, to: 6, die: 5, hit: false, node: 7}
                  - {from: 2, to: 7, die: 5, hit: false, node: 8}
                  - {from: 6, to: 11, die: 5, hit: false, node: 9}
              - board:
                  points: [0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: [6]
                complete: false
                notation: null
                next:
                  - {from: 1, to: 7, die: 6, hit: false, node: 10}
                  - {from: 2, to: 8, die: 6, hit: false, node: 11}
                  - {from: 5, to: 11, die: 6, hit: false, node: 9}
              - board:
                  points: [1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: [5]
                complete: false
                notation: null
                next:
                  - {from: 0, to: 5, die: 5, hit: false, node: 10}
                  - {from: 2, to: 7, die: 5, hit: false, node: 12}
                  - {from: 7, to: 12, die: 5, hit: false, node: 13}
              - board:
                  points: [1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: [6]
                complete: false
                notation: null
                next:
                  - {from: 0, to: 6, die: 6, hit: false, node: 7}
                  - {from: 2, to: 8, die: 6, hit: false, node: 14}
                  - {from: 6, to: 12, die: 6, hit: false, node: 13}
              - board:
                  points: [1, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: [5]
                complete: false
                notation: null
                next:
                  - {from: 0, to: 5, die: 5, hit: false, node: 11}
                  - {from: 1, to: 6, die: 5, hit: false, node: 14}
                  - {from: 8, to: 13, die: 5, hit: false, node: 15}
              - board:
                  points: [1, 1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: [6]
                complete: false
                notation: null
                next:
                  - {from: 0, to: 6, die: 6, hit: false, node: 8}
                  - {from: 1, to: 7, die: 6, hit: false, node: 12}
                  - {from: 7, to: 13, die: 6, hit: false, node: 15}
              - board:
                  points: [0, 0, 1, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 24/18, 23/18
                next: []
              - board:
                  points: [0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 24/18, 22/17
                next: []
              - board:
                  points: [0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 24/13
                next: []
              - board:
                  points: [0, 0, 1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 24/19, 23/17
                next: []
              - board:
                  points: [0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 24/19, 22/16
                next: []
              - board:
                  points: [1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 23/17, 22/17
                next: []
              - board:
                  points: [1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 23/12
                next: []
              - board:
                  points: [1, 0, 0, 0, 0, 0, 1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 23/18, 22/16
                next: []
              - board:
                  points: [1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, -1, -1, -1]
                  bar: {black: 0, white: 0}
                  'off': {black: 0, white: 0}
                dice_left: []
                complete: true
                notation: 22/11
                next: []
    startGameWalk01Start:
      value:
        position:
          board:
            black: {'24': 2, '13': 5, '8': 3, '6': 5}
            white: {'24': 2, '13': 5, '8': 3, '6': 5}
          turn: black
          cube: {value: 1, owner: null}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          opening: true
          dice: [6, 5]
        cube: {player: black, actions: [], can_double: false, reason: opening_move}
        awaiting: {player: black, actions: [move]}
        stream_index: 0
        dice: [6, 5]
        opening_rolls: [{black: 6, white: 5}]
        recorded: {score: {black: 0, white: 0}, crawford: false, turns: []}
        next:
          dice: [6, 5]
          forced: false
          nodes:
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6, 5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 1}
                - {from: 13, to: 7, die: 6, hit: false, node: 2}
                - {from: 13, to: 8, die: 5, hit: false, node: 3}
                - {from: 8, to: 2, die: 6, hit: false, node: 4}
                - {from: 8, to: 3, die: 5, hit: false, node: 5}
            - board:
                black: {'24': 1, '18': 1, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 18, to: 13, die: 5, hit: false, node: 6}
                - {from: 13, to: 8, die: 5, hit: false, node: 7}
                - {from: 8, to: 3, die: 5, hit: false, node: 8}
            - board:
                black: {'24': 2, '13': 4, '8': 3, '7': 1, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 9}
                - {from: 8, to: 3, die: 5, hit: false, node: 10}
                - {from: 7, to: 2, die: 5, hit: false, node: 11}
            - board:
                black: {'24': 2, '13': 4, '8': 4, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 7}
                - {from: 13, to: 7, die: 6, hit: false, node: 9}
                - {from: 8, to: 2, die: 6, hit: false, node: 11}
            - board:
                black: {'24': 2, '13': 5, '8': 2, '6': 5, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 11}
                - {from: 8, to: 3, die: 5, hit: false, node: 12}
            - board:
                black: {'24': 2, '13': 5, '8': 2, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 8}
                - {from: 13, to: 7, die: 6, hit: false, node: 10}
                - {from: 8, to: 2, die: 6, hit: false, node: 12}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/13
              next: []
            - board:
                black: {'24': 1, '18': 1, '13': 4, '8': 4, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 13/8
              next: []
            - board:
                black: {'24': 1, '18': 1, '13': 5, '8': 2, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 8/3
              next: []
            - board:
                black: {'24': 2, '13': 3, '8': 4, '7': 1, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/8, 13/7
              next: []
            - board:
                black: {'24': 2, '13': 4, '8': 2, '7': 1, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/7, 8/3
              next: []
            - board:
                black: {'24': 2, '13': 4, '8': 3, '6': 5, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/2
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 1, '6': 5, '3': 1, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 8/3, 8/2
              next: []
    startGameWalk10NextGame:
      value:
        position:
          board:
            black: {'24': 2, '13': 5, '8': 3, '6': 5}
            white: {'24': 2, '13': 5, '8': 3, '6': 5}
          turn: black
          cube: {value: 1, owner: null}
          match: {length: 5, score: {black: 0, white: 2}, crawford: false}
          opening: true
          dice: [6, 5]
        cube: {player: black, actions: [], can_double: false, reason: opening_move}
        awaiting: {player: black, actions: [move]}
        stream_index: 4
        dice: [6, 5]
        opening_rolls: [{black: 6, white: 5}]
        recorded: {score: {black: 0, white: 2}, crawford: false, turns: []}
        next:
          dice: [6, 5]
          forced: false
          nodes:
            - board:
                black: {'24': 2, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6, 5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 1}
                - {from: 13, to: 7, die: 6, hit: false, node: 2}
                - {from: 13, to: 8, die: 5, hit: false, node: 3}
                - {from: 8, to: 2, die: 6, hit: false, node: 4}
                - {from: 8, to: 3, die: 5, hit: false, node: 5}
            - board:
                black: {'24': 1, '18': 1, '13': 5, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 18, to: 13, die: 5, hit: false, node: 6}
                - {from: 13, to: 8, die: 5, hit: false, node: 7}
                - {from: 8, to: 3, die: 5, hit: false, node: 8}
            - board:
                black: {'24': 2, '13': 4, '8': 3, '7': 1, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 9}
                - {from: 8, to: 3, die: 5, hit: false, node: 10}
                - {from: 7, to: 2, die: 5, hit: false, node: 11}
            - board:
                black: {'24': 2, '13': 4, '8': 4, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 7}
                - {from: 13, to: 7, die: 6, hit: false, node: 9}
                - {from: 8, to: 2, die: 6, hit: false, node: 11}
            - board:
                black: {'24': 2, '13': 5, '8': 2, '6': 5, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 11}
                - {from: 8, to: 3, die: 5, hit: false, node: 12}
            - board:
                black: {'24': 2, '13': 5, '8': 2, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 8}
                - {from: 13, to: 7, die: 6, hit: false, node: 10}
                - {from: 8, to: 2, die: 6, hit: false, node: 12}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/13
              next: []
            - board:
                black: {'24': 1, '18': 1, '13': 4, '8': 4, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 13/8
              next: []
            - board:
                black: {'24': 1, '18': 1, '13': 5, '8': 2, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 8/3
              next: []
            - board:
                black: {'24': 2, '13': 3, '8': 4, '7': 1, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/8, 13/7
              next: []
            - board:
                black: {'24': 2, '13': 4, '8': 2, '7': 1, '6': 5, '3': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/7, 8/3
              next: []
            - board:
                black: {'24': 2, '13': 4, '8': 3, '6': 5, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/2
              next: []
            - board:
                black: {'24': 2, '13': 5, '8': 1, '6': 5, '3': 1, '2': 1}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 8/3, 8/2
              next: []
    startGameOnlyTies:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: invalid_opening_rolls
        detail: The opening rolls must be any number of ties and then one unequal pair.
        errors:
          - pointer: /opening_rolls
            detail: The opening rolls must be any number of ties and then one unequal pair.
        facts: {point: null, die: null, player: null, example: null}
    rollDiceStream:
      value:
        dice: [5, 4]
        rolls: [[5, 4], [6, 2], [6, 3]]
        commitment: 6a69ebc7eb5b65b4b4b1c006a15f69a709692fc6dff30cbd223cb5fd02019e57
    rollDiceOtherSeed:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: commitment_mismatch
        detail: The seed's SHA-256 is not the commitment, so this is not the promised seed.
        errors:
          - pointer: /stream/commitment
            detail: The seed's SHA-256 is not the commitment, so this is not the promised seed.
    applyActionMove:
      value:
        position:
          board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: white
          cube: {value: 2, owner: black}
        cube: {player: white, actions: [], can_double: false, reason: not_cube_owner}
        awaiting: {player: white, actions: [move]}
        result: null
        move:
          notation: 5/2
          steps: [{from: 5, to: 3, die: 2, hit: false}, {from: 3, to: 2, die: 1, hit: false}]
          position:
            board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: white
            cube: {value: 2, owner: black}
          result: null
        recorded:
          line: null
          player: black
          type: move
          dice: [2, 1]
          notation: 5/2
          position:
            board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: white
            cube: {value: 2, owner: black}
        next:
          dice: [6, 6]
          forced: true
          nodes:
            - board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
              dice_left: [6, 6, 6, 6]
              complete: false
              notation: null
              next: [{from: 6, to: 0, die: 6, hit: false, node: 1}]
            - board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'2': 1, 'off': 14}}
              dice_left: [6, 6, 6]
              complete: false
              notation: null
              next: [{from: 2, to: 0, die: 6, hit: false, node: 2}]
            - board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'off': 15}}
              dice_left: [6, 6]
              complete: true
              notation: 6/off, 2/off
              next: []
    applyActionDouble:
      value:
        position:
          board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null, offer: double}
        cube: {player: white, actions: [take, pass], can_double: false, reason: double_pending}
        awaiting: {player: white, actions: [take, pass]}
        result: null
        move: null
        recorded:
          line: null
          player: black
          type: double
          dice: null
          notation: null
          position:
            board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: black
            cube: {value: 1, owner: null, offer: double}
        next: null
    applyActionOfferResignation:
      value:
        position:
          board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null}
          resignation: {player: white, kind: single}
        cube: {player: black, actions: [], can_double: false, reason: resignation_pending}
        awaiting: {player: black, actions: [accept_resignation, reject_resignation]}
        result: null
        move: null
        recorded: null
        next: null
    applyActionAcceptResignation:
      value:
        position:
          board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null}
          ended: {winner: black, reason: resignation, kind: single}
        cube: {player: null, actions: [], can_double: false, reason: game_over}
        awaiting: null
        result:
          winner: black
          kind: single
          reason: resignation
          cube: 1
          points: 1
          match: null
          match_winner: null
        move: null
        recorded:
          line: null
          player: white
          type: resign
          dice: null
          notation: null
          position:
            board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: black
            cube: {value: 1, owner: null}
            ended: {winner: black, reason: resignation, kind: single}
          kind: single
        next: null
    applyActionResign:
      value:
        position:
          board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null}
          ended: {winner: black, reason: resignation, kind: single}
        cube: {player: null, actions: [], can_double: false, reason: game_over}
        awaiting: null
        result:
          winner: black
          kind: single
          reason: resignation
          cube: 1
          points: 1
          match: null
          match_winner: null
        move: null
        recorded:
          line: null
          player: white
          type: resign
          dice: null
          notation: null
          position:
            board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: black
            cube: {value: 1, owner: null}
            ended: {winner: black, reason: resignation, kind: single}
          kind: single
        next: null
    applyActionLostOnTime:
      value:
        position:
          board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          ended: {winner: white, reason: concession, kind: single, cause: time}
        cube: {player: null, actions: [], can_double: false, reason: game_over}
        awaiting: null
        result:
          winner: white
          kind: single
          reason: concession
          cube: 1
          points: 5
          match: {length: 5, score: {black: 0, white: 5}, crawford: false}
          match_winner: white
        move: null
        recorded:
          line: null
          player: black
          type: concede
          dice: null
          notation: null
          position:
            board: {black: {'5': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: black
            cube: {value: 1, owner: null}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
            ended: {winner: white, reason: concession, kind: single, cause: time}
          kind: single
          cause: time
        next: null
    applyActionBearOff:
      value:
        position:
          board: {black: {'off': 15}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: white
          cube: {value: 2, owner: white}
          match: {length: 7, score: {black: 2, white: 4}, crawford: false}
        cube: {player: null, actions: [], can_double: false, reason: game_over}
        awaiting: null
        result:
          winner: black
          kind: single
          reason: bear_off
          cube: 2
          points: 2
          match: {length: 7, score: {black: 4, white: 4}, crawford: false}
          match_winner: null
        move:
          notation: 5/off, 1/off
          steps: [{from: 5, to: 0, die: 6, hit: false}, {from: 1, to: 0, die: 2, hit: false}]
          position:
            board: {black: {'off': 15}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: white
            cube: {value: 2, owner: white}
            match: {length: 7, score: {black: 2, white: 4}, crawford: false}
          result:
            winner: black
            kind: single
            reason: bear_off
            cube: 2
            points: 2
            match: {length: 7, score: {black: 4, white: 4}, crawford: false}
            match_winner: null
        recorded:
          line: null
          player: black
          type: move
          dice: [6, 2]
          notation: 5/off, 1/off
          position:
            board: {black: {'off': 15}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: white
            cube: {value: 2, owner: white}
            match: {length: 7, score: {black: 2, white: 4}, crawford: false}
        next: null
    applyActionOwnNumbers:
      value:
        position:
          board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
          turn: white
          cube: {value: 1, owner: null}
        cube: {player: white, actions: [double], can_double: true, reason: null}
        awaiting: {player: white, actions: [double, move]}
        result: null
        move:
          notation: 5/2
          steps: [{from: 5, to: 3, die: 2, hit: false}, {from: 3, to: 2, die: 1, hit: false}]
          position:
            board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: white
            cube: {value: 1, owner: null}
          result: null
        recorded:
          line: null
          player: black
          type: move
          dice: [2, 1]
          notation: 5/2
          position:
            board: {black: {'2': 1, '1': 1, 'off': 13}, white: {'6': 1, '2': 1, 'off': 13}}
            turn: white
            cube: {value: 1, owner: null}
        next: null
        fixed:
          board:
            points: [0, -1, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
            bar: {black: 0, white: 0}
            'off': {black: 13, white: 13}
          steps: [{from: 19, to: 21, die: 2, hit: false}, {from: 21, to: 22, die: 1, hit: false}]
          next: null
    applyActionWalk02Move:
      value:
        position:
          board:
            black: {'24': 1, '13': 6, '8': 3, '6': 5}
            white: {'24': 2, '13': 5, '8': 3, '6': 5}
          turn: white
          cube: {value: 1, owner: null}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        cube: {player: white, actions: [double], can_double: true, reason: null}
        awaiting: {player: white, actions: [double, roll]}
        stream_index: 1
        result: null
        move:
          notation: 24/13
          steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 13, die: 5, hit: false}]
          position:
            board:
              black: {'24': 1, '13': 6, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          result: null
        recorded:
          line: null
          player: black
          type: move
          dice: [6, 5]
          notation: 24/13
          position:
            board:
              black: {'24': 1, '13': 6, '8': 3, '6': 5}
              white: {'24': 2, '13': 5, '8': 3, '6': 5}
            turn: white
            cube: {value: 1, owner: null}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        next: null
    applyActionWalk03Roll:
      value:
        position:
          board:
            black: {'24': 1, '13': 6, '8': 3, '6': 5}
            white: {'24': 2, '13': 5, '8': 3, '6': 5}
          turn: white
          cube: {value: 1, owner: null}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          dice: [5, 6]
        cube: {player: white, actions: [], can_double: false, reason: already_rolled}
        awaiting: {player: white, actions: [move]}
        stream_index: 1
        result: null
        move: null
        recorded: null
        next:
          dice: [5, 6]
          forced: false
          nodes:
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 5}
              dice_left: [6, 5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 1}
                - {from: 13, to: 7, die: 6, hit: false, node: 2}
                - {from: 13, to: 8, die: 5, hit: false, node: 3}
                - {from: 8, to: 2, die: 6, hit: false, node: 4}
                - {from: 8, to: 3, die: 5, hit: false, node: 5}
                - {from: 6, to: 1, die: 5, hit: true, node: 6}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 1, '18': 1, '13': 5, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 18, to: 13, die: 5, hit: false, node: 7}
                - {from: 13, to: 8, die: 5, hit: false, node: 8}
                - {from: 8, to: 3, die: 5, hit: false, node: 9}
                - {from: 6, to: 1, die: 5, hit: true, node: 10}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 3, '7': 1, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 11}
                - {from: 8, to: 3, die: 5, hit: false, node: 12}
                - {from: 7, to: 2, die: 5, hit: false, node: 13}
                - {from: 6, to: 1, die: 5, hit: true, node: 14}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 4, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 8}
                - {from: 13, to: 7, die: 6, hit: false, node: 11}
                - {from: 8, to: 2, die: 6, hit: false, node: 13}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 2, '6': 5, '2': 1}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 13}
                - {from: 8, to: 3, die: 5, hit: false, node: 15}
                - {from: 6, to: 1, die: 5, hit: true, node: 16}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 2, '6': 5, '3': 1}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 9}
                - {from: 13, to: 7, die: 6, hit: false, node: 12}
                - {from: 8, to: 2, die: 6, hit: false, node: 15}
            - board:
                black: {bar: 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 3, '6': 4, '1': 1}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 10}
                - {from: 13, to: 7, die: 6, hit: false, node: 14}
                - {from: 8, to: 2, die: 6, hit: false, node: 16}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/13
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 1, '18': 1, '13': 4, '8': 4, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 13/8
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 1, '18': 1, '13': 5, '8': 2, '6': 5, '3': 1}
              dice_left: []
              complete: true
              notation: 24/18, 8/3
              next: []
            - board:
                black: {bar: 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 1, '18': 1, '13': 5, '8': 3, '6': 4, '1': 1}
              dice_left: []
              complete: true
              notation: 24/18, 6/1*
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 3, '8': 4, '7': 1, '6': 5}
              dice_left: []
              complete: true
              notation: 13/8, 13/7
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 2, '7': 1, '6': 5, '3': 1}
              dice_left: []
              complete: true
              notation: 13/7, 8/3
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 3, '6': 5, '2': 1}
              dice_left: []
              complete: true
              notation: 13/2
              next: []
            - board:
                black: {bar: 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 4, '8': 3, '7': 1, '6': 4, '1': 1}
              dice_left: []
              complete: true
              notation: 13/7, 6/1*
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 1, '6': 5, '3': 1, '2': 1}
              dice_left: []
              complete: true
              notation: 8/3, 8/2
              next: []
            - board:
                black: {bar: 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 2, '13': 5, '8': 2, '6': 4, '2': 1, '1': 1}
              dice_left: []
              complete: true
              notation: 8/2, 6/1*
              next: []
    applyActionWalk04Move:
      value:
        position:
          board:
            black: {'24': 1, '13': 6, '8': 3, '6': 5}
            white: {'24': 1, '13': 6, '8': 3, '6': 5}
          turn: black
          cube: {value: 1, owner: null}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        cube: {player: black, actions: [double], can_double: true, reason: null}
        awaiting: {player: black, actions: [double, roll]}
        stream_index: 2
        result: null
        move:
          notation: 24/13
          steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 13, die: 5, hit: false}]
          position:
            board:
              black: {'24': 1, '13': 6, '8': 3, '6': 5}
              white: {'24': 1, '13': 6, '8': 3, '6': 5}
            turn: black
            cube: {value: 1, owner: null}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          result: null
        recorded:
          line: null
          player: white
          type: move
          dice: [5, 6]
          notation: 24/13
          position:
            board:
              black: {'24': 1, '13': 6, '8': 3, '6': 5}
              white: {'24': 1, '13': 6, '8': 3, '6': 5}
            turn: black
            cube: {value: 1, owner: null}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        next: null
    applyActionWalk05Double:
      value:
        position:
          board:
            black: {'24': 1, '13': 6, '8': 3, '6': 5}
            white: {'24': 1, '13': 6, '8': 3, '6': 5}
          turn: black
          cube: {value: 1, owner: null, offer: double}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        cube: {player: white, actions: [take, pass], can_double: false, reason: double_pending}
        awaiting: {player: white, actions: [take, pass]}
        stream_index: 2
        result: null
        move: null
        recorded:
          line: null
          player: black
          type: double
          dice: null
          notation: null
          position:
            board:
              black: {'24': 1, '13': 6, '8': 3, '6': 5}
              white: {'24': 1, '13': 6, '8': 3, '6': 5}
            turn: black
            cube: {value: 1, owner: null, offer: double}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        next: null
    applyActionWalk06Take:
      value:
        position:
          board:
            black: {'24': 1, '13': 6, '8': 3, '6': 5}
            white: {'24': 1, '13': 6, '8': 3, '6': 5}
          turn: black
          cube: {value: 2, owner: white}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          dice: [6, 5]
        cube: {player: black, actions: [], can_double: false, reason: already_rolled}
        awaiting: {player: black, actions: [move]}
        stream_index: 2
        result: null
        move: null
        recorded:
          line: null
          player: white
          type: take
          dice: null
          notation: null
          position:
            board:
              black: {'24': 1, '13': 6, '8': 3, '6': 5}
              white: {'24': 1, '13': 6, '8': 3, '6': 5}
            turn: black
            cube: {value: 2, owner: white}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        next:
          dice: [6, 5]
          forced: false
          nodes:
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: [6, 5]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 1}
                - {from: 13, to: 7, die: 6, hit: false, node: 2}
                - {from: 13, to: 8, die: 5, hit: false, node: 3}
                - {from: 8, to: 2, die: 6, hit: false, node: 4}
                - {from: 8, to: 3, die: 5, hit: false, node: 5}
                - {from: 6, to: 1, die: 5, hit: true, node: 6}
            - board:
                black: {'18': 1, '13': 6, '8': 3, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 18, to: 13, die: 5, hit: false, node: 7}
                - {from: 13, to: 8, die: 5, hit: false, node: 8}
                - {from: 8, to: 3, die: 5, hit: false, node: 9}
                - {from: 6, to: 1, die: 5, hit: true, node: 10}
            - board:
                black: {'24': 1, '13': 5, '8': 3, '7': 1, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 11}
                - {from: 8, to: 3, die: 5, hit: false, node: 12}
                - {from: 7, to: 2, die: 5, hit: false, node: 13}
                - {from: 6, to: 1, die: 5, hit: true, node: 14}
            - board:
                black: {'24': 1, '13': 5, '8': 4, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 8}
                - {from: 13, to: 7, die: 6, hit: false, node: 11}
                - {from: 8, to: 2, die: 6, hit: false, node: 13}
            - board:
                black: {'24': 1, '13': 6, '8': 2, '6': 5, '2': 1}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: [5]
              complete: false
              notation: null
              next:
                - {from: 13, to: 8, die: 5, hit: false, node: 13}
                - {from: 8, to: 3, die: 5, hit: false, node: 15}
                - {from: 6, to: 1, die: 5, hit: true, node: 16}
            - board:
                black: {'24': 1, '13': 6, '8': 2, '6': 5, '3': 1}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 9}
                - {from: 13, to: 7, die: 6, hit: false, node: 12}
                - {from: 8, to: 2, die: 6, hit: false, node: 15}
            - board:
                black: {'24': 1, '13': 6, '8': 3, '6': 4, '1': 1}
                white: {bar: 1, '13': 6, '8': 3, '6': 5}
              dice_left: [6]
              complete: false
              notation: null
              next:
                - {from: 24, to: 18, die: 6, hit: false, node: 10}
                - {from: 13, to: 7, die: 6, hit: false, node: 14}
                - {from: 8, to: 2, die: 6, hit: false, node: 16}
            - board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
              dice_left: []
              complete: true
              notation: 24/13
              next: []
            - board:
                black: {'18': 1, '13': 5, '8': 4, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 13/8
              next: []
            - board:
                black: {'18': 1, '13': 6, '8': 2, '6': 5, '3': 1}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 8/3
              next: []
            - board:
                black: {'18': 1, '13': 6, '8': 3, '6': 4, '1': 1}
                white: {bar: 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 24/18, 6/1*
              next: []
            - board:
                black: {'24': 1, '13': 4, '8': 4, '7': 1, '6': 5}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/8, 13/7
              next: []
            - board:
                black: {'24': 1, '13': 5, '8': 2, '7': 1, '6': 5, '3': 1}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/7, 8/3
              next: []
            - board:
                black: {'24': 1, '13': 5, '8': 3, '6': 5, '2': 1}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/2
              next: []
            - board:
                black: {'24': 1, '13': 5, '8': 3, '7': 1, '6': 4, '1': 1}
                white: {bar: 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 13/7, 6/1*
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 1, '6': 5, '3': 1, '2': 1}
                white: {'24': 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 8/3, 8/2
              next: []
            - board:
                black: {'24': 1, '13': 6, '8': 2, '6': 4, '2': 1, '1': 1}
                white: {bar: 1, '13': 6, '8': 3, '6': 5}
              dice_left: []
              complete: true
              notation: 8/2, 6/1*
              next: []
    applyActionWalk07Move:
      value:
        position:
          board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
          turn: white
          cube: {value: 2, owner: white}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        cube: {player: white, actions: [double], can_double: true, reason: null}
        awaiting: {player: white, actions: [double, roll]}
        stream_index: 3
        result: null
        move:
          notation: 24/13
          steps: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 13, die: 5, hit: false}]
          position:
            board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
            turn: white
            cube: {value: 2, owner: white}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          result: null
        recorded:
          line: null
          player: black
          type: move
          dice: [6, 5]
          notation: 24/13
          position:
            board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
            turn: white
            cube: {value: 2, owner: white}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        next: null
    applyActionWalk08Redouble:
      value:
        position:
          board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
          turn: white
          cube: {value: 2, owner: white, offer: double}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        cube: {player: black, actions: [take, pass], can_double: false, reason: double_pending}
        awaiting: {player: black, actions: [take, pass]}
        stream_index: 3
        result: null
        move: null
        recorded:
          line: null
          player: white
          type: double
          dice: null
          notation: null
          position:
            board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
            turn: white
            cube: {value: 2, owner: white, offer: double}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
        next: null
    applyActionWalk09Pass:
      value:
        position:
          board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
          turn: white
          cube: {value: 2, owner: white}
          match: {length: 5, score: {black: 0, white: 0}, crawford: false}
          ended: {winner: white, reason: pass, kind: single}
        cube: {player: null, actions: [], can_double: false, reason: game_over}
        awaiting: null
        stream_index: 4
        result:
          winner: white
          kind: single
          reason: pass
          cube: 2
          points: 2
          match: {length: 5, score: {black: 0, white: 2}, crawford: false}
          match_winner: null
        move: null
        recorded:
          line: null
          player: black
          type: pass
          dice: null
          notation: null
          position:
            board: {black: {'13': 7, '8': 3, '6': 5}, white: {'24': 1, '13': 6, '8': 3, '6': 5}}
            turn: white
            cube: {value: 2, owner: white}
            match: {length: 5, score: {black: 0, white: 0}, crawford: false}
            ended: {winner: white, reason: pass, kind: single}
        next: null
    applyActionIllegalMove:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: must_play_more_dice
        detail: Both dice can be played here, for example 24/17.
        errors: [{pointer: /action, detail: 'Both dice can be played here, for example 24/17.'}]
        facts:
          point: null
          die: null
          player: null
          example: [{from: 24, to: 18, die: 6, hit: false}, {from: 18, to: 17, die: 1, hit: false}]
    applyActionOwnDouble:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: wrong_player
        detail: It is for White to answer the double, not for Black.
        errors:
          - {pointer: /player, detail: 'It is for White to answer the double, not for Black.'}
        facts: {point: null, die: null, player: white, example: null}
    convertPositionGnubg:
      value:
        position:
          board:
            black: {'24': 2, '13': 5, '8': 3, '6': 5}
            white: {'24': 2, '13': 5, '8': 3, '6': 5}
          turn: black
          cube: {value: 1, owner: null}
        dice: [3, 1]
        fibs: board:Black:White:0:0:0:0:-2:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3:0:-5:0:0:0:0:2:0:1:3:1:3:1:1:1:1:0:1:-1:0:25:0:0:0:0:0:0:0:1
        snowie: 0;0;0;1;1;Black;White;0;0;0;1;0;0;-2;0;0;0;0;5;0;3;0;0;0;-5;5;0;0;0;-3;0;-5;0;0;0;0;2;0;3;1;
        ogid: 11ccccchhhjjjjj:66666888dddddoo:N0N:31:B:R:0:0:0
        xgid: XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:6
        gnubg_id: 4HPwATDgc/ABMA:cIkFAAAAAAAE
        pips: {black: 167, white: 167}
    convertPositionArray:
      value:
        position:
          board: {black: {'24': 1, '1': 2, 'off': 12}, white: {'12': 2, 'off': 13}}
          turn: black
          cube: {value: 1, owner: null}
        dice: null
        fibs: board:Black:White:0:0:0:0:2:0:0:0:0:0:0:0:0:0:0:0:-2:0:0:0:0:0:0:0:0:0:0:1:0:1:0:0:0:0:1:1:1:0:1:-1:0:25:12:13:0:0:0:0:0:1
        snowie: 0;0;0;1;1;Black;White;0;0;0;1;0;0;2;0;0;0;0;0;0;0;0;0;0;0;-2;0;0;0;0;0;0;0;0;0;0;1;0;0;0;
        ogid: 1oo:cc:N0N::B:C:0:0:0
        xgid: XGID=-B-----------b----------A-:0:0:1:00:0:0:0:0:6
        gnubg_id: ABgAGAAAEAAAAA:cAkAAAAAAAAE
        pips: {black: 26, white: 24}
        array: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]
    convertPositionTwoPositions:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unreadable_id
        detail: The text holds two different positions, "-b----E-C---eE---c-e----B-:0:0:1:00:0..." and "-A---A-------------a---a--:0:0:1:00:0...". Send one.
        errors:
          - pointer: /position
            detail: The text holds two different positions, "-b----E-C---eE---c-e----B-:0:0:1:00:0..." and "-A---A-------------a---a--:0:0:1:00:0...". Send one.
    drawDiagramPicture:
      value: |
        <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 732 628" width="732" height="628" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">
        <title>Backgammon position: Black plays 3-1: 8/5, 6/5</title>
        <desc>Money game. The cube is at 1, centred. Black (167 pips) has 2 on point 24, 5 on point 13, 3 on point 8, 5 on point 6. White (167 pips) has 2 on point 24, 5 on point 13, 3 on point 8, 5 on point 6. Each player&#x27;s points are in their own numbering.</desc>
        <rect x="0" y="0" width="732" height="628" fill="#ffffff"/>
        <rect x="10" y="58" width="646" height="484" fill="#7a5c44" rx="6"/>
        <rect x="20" y="68" width="264" height="464" fill="#f7f1e3"/>
        <rect x="328" y="68" width="264" height="464" fill="#f7f1e3"/>
        <g data-black="1" data-white="24"><rect x="548" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="548,532 592,532 570,332" fill="#7f9f93"/><text x="570" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">1</text><circle cx="570" cy="512" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="570" cy="472" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="2" data-white="23"><rect x="504" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="504,532 548,532 526,332" fill="#dcc9a3"/><text x="526" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">2</text></g>
        <g data-black="3" data-white="22"><rect x="460" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="460,532 504,532 482,332" fill="#7f9f93"/><text x="482" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">3</text></g>
        <g data-black="4" data-white="21"><rect x="416" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="416,532 460,532 438,332" fill="#dcc9a3"/><text x="438" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">4</text></g>
        <g data-black="5" data-white="20"><rect x="372" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="372,532 416,532 394,332" fill="#7f9f93"/><text x="394" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">5</text></g>
        <g data-black="6" data-white="19"><rect x="328" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="328,532 372,532 350,332" fill="#dcc9a3"/><text x="350" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">6</text><circle cx="350" cy="512" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="472" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="432" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="392" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="352" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="7" data-white="18"><rect x="240" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="240,532 284,532 262,332" fill="#7f9f93"/><text x="262" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">7</text></g>
        <g data-black="8" data-white="17"><rect x="196" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="196,532 240,532 218,332" fill="#dcc9a3"/><text x="218" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">8</text><circle cx="218" cy="512" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="218" cy="472" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="218" cy="432" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="9" data-white="16"><rect x="152" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="152,532 196,532 174,332" fill="#7f9f93"/><text x="174" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">9</text></g>
        <g data-black="10" data-white="15"><rect x="108" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="108,532 152,532 130,332" fill="#dcc9a3"/><text x="130" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">10</text></g>
        <g data-black="11" data-white="14"><rect x="64" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="64,532 108,532 86,332" fill="#7f9f93"/><text x="86" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">11</text></g>
        <g data-black="12" data-white="13"><rect x="20" y="332" width="44" height="200" fill="#f7f1e3"/><polygon points="20,532 64,532 42,332" fill="#dcc9a3"/><text x="42" y="559.6" fill="#1f2328" font-size="16" font-weight="normal">12</text><circle cx="42" cy="512" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="472" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="432" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="392" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="352" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="13" data-white="12"><rect x="20" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="20,68 64,68 42,268" fill="#7f9f93"/><text x="42" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">13</text><circle cx="42" cy="88" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="128" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="168" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="208" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="42" cy="248" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="14" data-white="11"><rect x="64" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="64,68 108,68 86,268" fill="#dcc9a3"/><text x="86" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">14</text></g>
        <g data-black="15" data-white="10"><rect x="108" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="108,68 152,68 130,268" fill="#7f9f93"/><text x="130" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">15</text></g>
        <g data-black="16" data-white="9"><rect x="152" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="152,68 196,68 174,268" fill="#dcc9a3"/><text x="174" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">16</text></g>
        <g data-black="17" data-white="8"><rect x="196" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="196,68 240,68 218,268" fill="#7f9f93"/><text x="218" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">17</text><circle cx="218" cy="88" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="218" cy="128" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="218" cy="168" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="18" data-white="7"><rect x="240" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="240,68 284,68 262,268" fill="#dcc9a3"/><text x="262" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">18</text></g>
        <g data-black="19" data-white="6"><rect x="328" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="328,68 372,68 350,268" fill="#7f9f93"/><text x="350" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">19</text><circle cx="350" cy="88" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="128" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="168" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="208" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/><circle cx="350" cy="248" r="19.25" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="20" data-white="5"><rect x="372" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="372,68 416,68 394,268" fill="#dcc9a3"/><text x="394" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">20</text></g>
        <g data-black="21" data-white="4"><rect x="416" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="416,68 460,68 438,268" fill="#7f9f93"/><text x="438" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">21</text></g>
        <g data-black="22" data-white="3"><rect x="460" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="460,68 504,68 482,268" fill="#dcc9a3"/><text x="482" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">22</text></g>
        <g data-black="23" data-white="2"><rect x="504" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="504,68 548,68 526,268" fill="#7f9f93"/><text x="526" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">23</text></g>
        <g data-black="24" data-white="1"><rect x="548" y="68" width="44" height="200" fill="#f7f1e3"/><polygon points="548,68 592,68 570,268" fill="#dcc9a3"/><text x="570" y="51.6" fill="#1f2328" font-size="16" font-weight="normal">24</text><circle cx="570" cy="88" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/><circle cx="570" cy="128" r="19.25" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/></g>
        <g data-black="25" data-white="25"><rect x="284" y="68" width="44" height="464" fill="#7a5c44"/></g>
        <g data-black="0"><rect x="602" y="332" width="44" height="200" fill="#f7f1e3"/></g>
        <g data-white="0"><rect x="602" y="68" width="44" height="200" fill="#f7f1e3"/></g>
        <g data-part="cube"><rect x="666" y="272" width="56" height="56" fill="#ffffff" stroke="#1f2328" stroke-width="2.5" rx="7"/><text x="694" y="310.5" fill="#1f2328" font-size="30" font-weight="bold">64</text></g>
        <g data-part="die"><rect x="414" y="280" width="40" height="40" fill="#2a2d33" stroke="#1f2328" rx="7"/><circle cx="423.5" cy="289.5" r="4" fill="#ffffff"/><circle cx="444.5" cy="310.5" r="4" fill="#ffffff"/><circle cx="434" cy="300" r="4" fill="#ffffff"/></g>
        <g data-part="die"><rect x="466" y="280" width="40" height="40" fill="#2a2d33" stroke="#1f2328" rx="7"/><circle cx="486" cy="300" r="4" fill="#ffffff"/></g>
        <g data-part="step" pointer-events="none"><circle cx="394" cy="512" r="19" fill="none" stroke="#c8321e" stroke-width="2" stroke-dasharray="5 4"/><polygon points="217,434.3 376.6,506.8 373.9,512.7 394,512 381.3,496.4 378.6,502.3 219,429.7" fill="#c8321e" stroke="#ffffff" stroke-width="1"/></g>
        <g data-part="step" pointer-events="none"><circle cx="394" cy="472" r="19" fill="none" stroke="#c8321e" stroke-width="2" stroke-dasharray="5 4"/><polygon points="347.7,352.9 385.5,456 379.4,458.2 394,472 396.3,452 390.2,454.2 352.3,351.1" fill="#c8321e" stroke="#ffffff" stroke-width="1"/></g>
        <circle cx="20" cy="18" r="8" fill="#ffffff" stroke="#1f2328" stroke-width="1.5"/>
        <text x="36" y="24.3" fill="#1f2328" font-size="18" font-weight="normal" text-anchor="start">White: 167 pips</text>
        <circle cx="20" cy="582" r="8" fill="#2a2d33" stroke="#1f2328" stroke-width="1.5"/>
        <text x="36" y="588.3" fill="#1f2328" font-size="18" font-weight="normal" text-anchor="start">Black: 167 pips</text>
        <text x="656" y="24.3" fill="#1f2328" font-size="18" font-weight="normal" text-anchor="end">Money game</text>
        <text x="338" y="616.65" fill="#1f2328" font-size="19" font-weight="bold">Black plays 3-1: 8/5, 6/5</text>
        </svg>
    drawDiagramText:
      value: |
        White (O): 167 pips, 0 off
          13 14 15 16 17 18       19 20 21 22 23 24
        +-------------------+---+-------------------+
        |  X  .  .  .  O  . |   |  O  .  .  .  .  X |
        |  X           O    |   |  O              X |
        |  X           O    |   |  O                |
        |  X                |   |  O                |
        |  X                |   |  O                |
        |                   |BAR|                   | [64]
        |  O                |   |  X                |
        |  O                |   |  X                |
        |  O           X    |   |  X                |
        |  O           X    |   |  X              O |
        |  O  .  .  .  X  . |   |  X  .  .  .  .  O |
        +-------------------+---+-------------------+
          12 11 10  9  8  7        6  5  4  3  2  1
        Black (X): 167 pips, 0 off
        Money game. Cube at 1, centred.
        Black plays 3-1: 8/5, 6/5.
    drawDiagramIllegalMove:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: point_blocked
        detail: 'Point 19 is blocked: the opponent has two or more checkers there.'
        errors:
          - pointer: /move
            detail: 'Point 19 is blocked: the opponent has two or more checkers there.'
        facts: {point: 19, die: 5, player: null, example: null}
    replayRecordResigned:
      value:
        valid: true
        audit: null
        faults: []
        warnings: []
        format: mat
        tags: {}
        dice: null
        record:
          players: {black: Ann, white: Bo}
          match_length: 1
          rules: {}
          score: {black: 1, white: 0}
          winner: black
          games:
            - number: 1
              score: {black: 0, white: 0}
              crawford: false
              turns:
                - line: 4
                  player: black
                  type: move
                  dice: [3, 1]
                  notation: 8/5, 6/5
                  position:
                    board:
                      black: {'24': 2, '13': 5, '8': 2, '6': 4, '5': 2}
                      white: {'24': 2, '13': 5, '8': 3, '6': 5}
                    turn: white
                    cube: {value: 1, owner: null}
                    match: {length: 1, score: {black: 0, white: 0}, crawford: false}
                - line: 5
                  player: white
                  type: resign
                  dice: null
                  notation: null
                  position:
                    board:
                      black: {'24': 2, '13': 5, '8': 2, '6': 4, '5': 2}
                      white: {'24': 2, '13': 5, '8': 3, '6': 5}
                    turn: white
                    cube: {value: 1, owner: null}
                    match: {length: 1, score: {black: 0, white: 0}, crawford: false}
                    ended: {winner: black, reason: resignation, kind: single}
                  kind: single
              result:
                winner: black
                kind: single
                reason: resignation
                cube: 1
                points: 1
                match: {length: 1, score: {black: 1, white: 0}, crawford: false}
                match_winner: black
    replayRecordHalfPlayed:
      value:
        valid: false
        audit: null
        faults:
          - code: must_play_more_dice
            message: Both dice can be played here, for example 24/23, 24/21.
            line: 1
            text: '3-1: 8/5'
            player: black
            game: 1
            turn: 0
            after_fault: false
            facts:
              point: null
              die: null
              player: null
              example: [{from: 24, to: 21, die: 3, hit: false}, {from: 24, to: 23, die: 1, hit: false}]
        warnings: []
        format: table
        tags: {}
        dice: null
        record:
          players: {black: Black, white: White}
          match_length: null
          rules: {}
          score: {black: 0, white: 0}
          winner: null
          games:
            - number: 1
              score: {black: 0, white: 0}
              crawford: false
              turns:
                - line: 1
                  player: black
                  type: move
                  dice: [3, 1]
                  notation: 8/5
                  position:
                    board:
                      black: {'24': 2, '13': 5, '8': 2, '6': 5, '5': 1}
                      white: {'24': 2, '13': 5, '8': 3, '6': 5}
                    turn: white
                    cube: {value: 1, owner: null}
              result: null
    replayRecordRecord:
      value:
        valid: true
        audit: null
        faults: []
        warnings: []
        format: json
        tags: {}
        dice: null
        record:
          players: {black: Black, white: White}
          match_length: null
          rules: {}
          score: {black: 0, white: 0}
          winner: null
          games:
            - number: 1
              score: {black: 0, white: 0}
              crawford: false
              turns:
                - line: null
                  player: black
                  type: move
                  dice: [3, 1]
                  notation: 8/5, 6/5
                  position:
                    board:
                      black: {'24': 2, '13': 5, '8': 2, '6': 4, '5': 2}
                      white: {'24': 2, '13': 5, '8': 3, '6': 5}
                    turn: white
                    cube: {value: 1, owner: null}
              result: null
    replayRecordProven:
      value:
        valid: true
        audit:
          verdict: proven
          rolls: 1
          message: Every roll follows from the stream (1 in all), and the stream is the one that the receipt promised. Nobody can have picked a roll, if this salt is yours and you had the receipt before you sent it.
        faults: []
        warnings: []
        format: json
        tags: {}
        dice: null
        record:
          players: {black: Black, white: White}
          match_length: null
          rules: {}
          score: {black: 0, white: 0}
          winner: null
          games:
            - number: 1
              score: {black: 0, white: 0}
              crawford: false
              turns:
                - line: null
                  player: black
                  type: move
                  dice: [6, 4]
                  notation: 24/20, 24/18
                  position:
                    board:
                      black: {'20': 1, '18': 1, '13': 5, '8': 3, '6': 5}
                      white: {'24': 2, '13': 5, '8': 3, '6': 5}
                    turn: white
                    cube: {value: 1, owner: null}
              result: null
    replayRecordNoRecord:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unreadable_record
        detail: 'Line 2: Cannot read "and so on": expected a roll such as 6-2: or 62:, a cube action or a result.'
        line: 2
    exportRecordShortestGame:
      value: "    BLACK                 WHITE\n1   6-2: 24/18, 13/11     5-5: 8/3(2), 6/1*(2)\n2   6-3: 0                Double\n3   Pass\n"
    exportRecordMoveWithoutDice:
      value:
        type: about:blank
        title: Unprocessable Content
        status: 422
        code: unwritable_record
        detail: The format "mat" cannot hold turn 1 of game 1 (Black's move without dice) as it stands. A JSON record can.
        errors:
          - pointer: /record/games/0/turns/0
            detail: The format "mat" cannot hold turn 1 of game 1 (Black's move without dice) as it stands. A JSON record can.
    runBatchTwo:
      value:
        responses:
          - status: 200
            body: {cube: {player: black, actions: [double], can_double: true, reason: null}}
          - {status: 200, body: {result: null}}
    runBatchOneRefused:
      value:
        responses:
          - status: 422
            body:
              type: about:blank
              title: Unprocessable Content
              status: 422
              code: dice_required
              detail: The dice are needed, such as [3, 1].
              errors: [{pointer: /dice, detail: 'The dice are needed, such as [3, 1].'}]
              facts: {point: null, die: null, player: null, example: null}
          - {status: 200, body: {result: null}}
    getHealthOk: {value: {status: ok, version: 3.1.0}}
    metrics:
      value: |
        # HELP bgrules_requests_total Requests answered.
        # TYPE bgrules_requests_total counter
    contractAsYaml: {value: "openapi: 3.1.0\ninfo:\n  title: bgrules\n  version: 3.1.0\n"}
    contractAsJson: {value: {openapi: 3.1.0, info: {title: bgrules, version: 3.1.0}}}
    getReferencePagePage:
      value: |
        <!doctype html>
        <html lang="en">
        <head>
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <title>bgrules API reference</title>
          <link rel="icon" href="assets/icon.svg">
          <link rel="stylesheet" href="assets/swagger-ui.css">
          <link rel="stylesheet" href="assets/reference.css">
          <script defer src="assets/swagger-ui-bundle.js"></script>
          <script type="module" src="assets/reference.js"></script>
        </head>
        <body>
          <nav><a href="./">Back to the playground</a> <a href="openapi.yaml">openapi.yaml</a></nav>
          <main id="reference"></main>
        </body>
        </html>
    getPlaygroundPage:
      value: |
        <!doctype html>
        <html lang="en">
        <head>
          <meta charset="utf-8">
          <meta name="viewport" content="width=device-width, initial-scale=1">
          <title>bgrules playground</title>
          <link rel="icon" href="assets/icon.svg">
          <link rel="stylesheet" href="assets/playground.css">
          <link rel="stylesheet" href="assets/board.css">
          <script type="module" src="assets/playground.js"></script>
        </head>
        <body>
          <noscript>The playground needs JavaScript. The contract is <a href="openapi.yaml">here</a>.</noscript>
        </body>
        </html>
    badRequest:
      value:
        type: about:blank
        title: Bad Request
        status: 400
        code: invalid_request
        detail: '/dice/0: Must be a whole number from 1 to 6.'
        errors: [{pointer: /dice/0, detail: Must be a whole number from 1 to 6.}]
    requestTimeout:
      value:
        type: about:blank
        title: Request Timeout
        status: 408
        code: request_timeout
        detail: The body did not arrive in time.
    unsupportedEncoding:
      value:
        type: about:blank
        title: Unsupported Media Type
        status: 415
        code: unsupported_encoding
        detail: A body can be compressed with gzip, once, and in no other way.
    tooLarge:
      value:
        type: about:blank
        title: Content Too Large
        status: 413
        code: too_large
        detail: The body is larger than 512 KiB.
    internalError:
      value:
        type: about:blank
        title: Internal Server Error
        status: 500
        code: internal_error
        detail: The service failed. This is a bug.
    overloaded:
      value:
        type: about:blank
        title: Service Unavailable
        status: 503
        code: overloaded
        detail: The service holds as many long jobs as it can. Try again shortly.
    gatewayTimeout:
      value:
        type: about:blank
        title: Gateway Timeout
        status: 504
        code: gateway_timeout
        detail: The work took too long, and was stopped. Send less at once.
    uriTooLong:
      value:
        type: about:blank
        title: URI Too Long
        status: 414
        code: too_large
        detail: The request line is too long.
    rateLimited:
      value:
        type: about:blank
        title: Too Many Requests
        status: 429
        code: rate_limited
        detail: Too many requests from this address, or too many long ones at once. Slow down.
    badGateway:
      value:
        type: about:blank
        title: Bad Gateway
        status: 502
        code: bad_gateway
        detail: No replica answered. It is safe to try again.
