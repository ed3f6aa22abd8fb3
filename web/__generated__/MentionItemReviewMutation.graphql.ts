/**
 * @generated SignedSource<<270d4434851137d007a3b71024fc293b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type RiskReviewInput = {
  id: string;
  isApproved: boolean;
};
export type MentionItemReviewMutation$variables = {
  input: RiskReviewInput;
};
export type MentionItemReviewMutation$data = {
  readonly riskReview: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type MentionItemReviewMutation = {
  response: MentionItemReviewMutation$data;
  variables: MentionItemReviewMutation$variables;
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
    "concreteType": "RiskPayload",
    "kind": "LinkedField",
    "name": "riskReview",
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
    "name": "MentionItemReviewMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "MentionItemReviewMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c5c3b9ccc760bd880a6199e5d6c569d4",
    "id": null,
    "metadata": {},
    "name": "MentionItemReviewMutation",
    "operationKind": "mutation",
    "text": "mutation MentionItemReviewMutation(\n  $input: RiskReviewInput!\n) {\n  riskReview(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "cd10b7678887672e7d09fe7d5a04e60a";

export default node;
