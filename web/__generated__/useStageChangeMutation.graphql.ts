/**
 * @generated SignedSource<<14ddec7d90bca01e38a11a01c76cbaa4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
import type { FragmentRefs } from "relay-runtime";
export type TakedownOutcome = "NOT_REMOVED" | "TAKEN_DOWN" | "WITHDRAWN";
export type TakedownStatus = "FINISHED" | "OPEN" | "STARTED";
export type TakedownStatusChangeInput = {
  id: string;
  outcome?: TakedownOutcome | null | undefined;
  outcomeNote?: string | null | undefined;
  status: TakedownStatus;
};
export type useStageChangeMutation$variables = {
  input: TakedownStatusChangeInput;
};
export type useStageChangeMutation$data = {
  readonly takedownStatusChange: {
    readonly takedown: {
      readonly status: TakedownStatus;
      readonly " $fragmentSpreads": FragmentRefs<"badges_takedown">;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type useStageChangeMutation = {
  response: useStageChangeMutation$data;
  variables: useStageChangeMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "kind": "Variable",
    "name": "input",
    "variableName": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "status",
  "storageKey": null
},
v3 = {
  "alias": null,
  "args": null,
  "concreteType": "UserError",
  "kind": "LinkedField",
  "name": "userErrors",
  "plural": true,
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "message",
      "storageKey": null
    }
  ],
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "useStageChangeMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownPayload",
        "kind": "LinkedField",
        "name": "takedownStatusChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Takedown",
            "kind": "LinkedField",
            "name": "takedown",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "args": null,
                "kind": "FragmentSpread",
                "name": "badges_takedown"
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "useStageChangeMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TakedownPayload",
        "kind": "LinkedField",
        "name": "takedownStatusChange",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Takedown",
            "kind": "LinkedField",
            "name": "takedown",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "outcome",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "liveness",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "cameBackAt",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "evidenceStatus",
                "storageKey": null
              },
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "id",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "ae30c2fd986f72a4d15b1a7c215649c4",
    "id": null,
    "metadata": {},
    "name": "useStageChangeMutation",
    "operationKind": "mutation",
    "text": "mutation useStageChangeMutation(\n  $input: TakedownStatusChangeInput!\n) {\n  takedownStatusChange(input: $input) {\n    takedown {\n      status\n      ...badges_takedown\n      id\n    }\n    userErrors {\n      message\n    }\n  }\n}\n\nfragment badges_takedown on Takedown {\n  status\n  outcome\n  liveness\n  cameBackAt\n  evidenceStatus\n}\n"
  }
};
})();

(node as any).hash = "0d486df93b78c60e078b37eb53b9a6ec";

export default node;
