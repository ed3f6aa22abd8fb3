/**
 * @generated SignedSource<<ab502834ffca9b42a098c46b62cf57e9>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type ReviewItemDecision = "APPROVE" | "REJECT" | "UNREJECT";
export type ReviewItemsDecideInput = {
  decision: ReviewItemDecision;
  ids: ReadonlyArray<string>;
  wereRejected?: boolean | null | undefined;
};
export type decisionsMutation$variables = {
  input: ReviewItemsDecideInput;
};
export type decisionsMutation$data = {
  readonly reviewItemsDecide: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type decisionsMutation = {
  response: decisionsMutation$data;
  variables: decisionsMutation$variables;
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
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "ReviewItemsDecidePayload",
    "kind": "LinkedField",
    "name": "reviewItemsDecide",
    "plural": false,
    "selections": [
      {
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
      }
    ],
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "decisionsMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "decisionsMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "1ae1e8a03deac5d07899eb08e04c6132",
    "id": null,
    "metadata": {},
    "name": "decisionsMutation",
    "operationKind": "mutation",
    "text": "mutation decisionsMutation(\n  $input: ReviewItemsDecideInput!\n) {\n  reviewItemsDecide(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "e6872c3fc710e9234b9d1fef2b3008a0";

export default node;
