// A whole game through OpenAPI Generator's Java client: java JavaClient URL
import bgrules.ApiClient;
import bgrules.ApiException;
import bgrules.api.FixedApi;
import bgrules.api.GamesApi;
import bgrules.api.MovesApi;
import bgrules.model.*;
import java.util.ArrayList;
import java.util.List;

public class JavaClient {
  public static void main(String[] arguments) throws Exception {
    ApiClient client = new ApiClient();
    client.updateBaseUri(arguments[0]);
    playGame(new GamesApi(client), new MovesApi(client));
    judgeInOwnNumbers(new FixedApi(client));
    readRefusal(client);
  }

  /** The second player doubles, the first takes, and both play the first move that is offered. */
  static void playGame(GamesApi games, MovesApi moves) throws ApiException {
    NewGame start = games.startGame(new GameRequest());
    Position position = start.getPosition();
    Awaiting awaiting = start.getAwaiting();
    StepGraph graph = start.getNext();
    for (int turn = 0; ; turn++) {
      ActionRequest request = new ActionRequest()
          .position(new PositionOrId(position))
          .player(awaiting.getPlayer())
          .nextDice(games.rollDice(new DiceRequest()).getDice());
      if (turn == 1 || turn == 2) {
        request.action(new Action(new CubeAction().type(turn == 1 ? CubeActionType.DOUBLE : CubeActionType.TAKE)));
      } else {
        MoveAction move = new MoveAction().type(MoveAction.TypeEnum.MOVE).move(new MoveInput(firstPlay(graph)));
        request.dice(graph.getDice()).action(new Action(move));
      }
      ActionOutcome outcome = games.applyAction(request);
      Result result = outcome.getResult();
      if (result != null) {
        System.out.println("won by " + result.getReason() + " with the cube at " + result.getCube());
        return;
      }
      position = outcome.getPosition();
      awaiting = outcome.getAwaiting();
      graph = outcome.getNext();
      if (graph == null && turn >= 2) { // The upgrade step: that player may double, and rolls instead.
        graph = moves.getStepGraph(new GraphRequest().position(new PositionOrId(position)).dice(request.getNextDice()));
      }
    }
  }

  static List<StepInput> firstPlay(StepGraph graph) {
    List<StepInput> steps = new ArrayList<>();
    GraphNode node = graph.getNodes().get(0);
    while (!node.getComplete()) {
      GraphEdge edge = node.getNext().get(0);
      steps.add(new StepInput().from(edge.getFrom()).to(edge.getTo()).die(edge.getDie()));
      node = graph.getNodes().get(edge.getNode());
    }
    return steps;
  }

  static void judgeInOwnNumbers(FixedApi fixed) throws ApiException {
    List<Integer> start = List.of(2, 0, 0, 0, 0, -5, 0, -3, 0, 0, 0, 5, -5, 0, 0, 0, 3, 0, 5, 0, 0, 0, 0, -2);
    CheckerCounts none = new CheckerCounts().black(0).white(0);
    for (int to : List.of(11, 5)) {
      FixedVerdict verdict = fixed.validateFixedMove(new FixedValidateRequest()
          .frame(new Frame().start(start).firstPoint(0))
          .board(new FixedBoard().points(start).bar(none).off(none))
          .turn(Player.BLACK)
          .dice(List.of(6, 5))
          .steps(List.of(new FixedStepInput().from(0).to(to))));
      if (verdict.getLegal()) {
        System.out.println("legal: " + verdict.getMove().getNotation());
      } else {
        System.out.println(verdict.getReason().getCode() + " at " + verdict.getReason().getFacts().getPoint());
      }
    }
  }

  static void readRefusal(ApiClient client) throws Exception {
    try {
      new GamesApi(client).applyAction(new ActionRequest()
          .position(new PositionOrId("4HPwATDgc/ABMA"))
          .player(Player.WHITE)
          .action(new Action(new CubeAction().type(CubeActionType.DOUBLE))));
    } catch (ApiException refusal) {
      Problem problem = client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class);
      System.out.println(problem.getCode() + ": it is for " + problem.getFacts().getPlayer());
    }
  }
}
