/**
 * @generated SignedSource<<538f096b0b66630cea2aa0e0842c4478>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type LookAlikeSearchStartInput = {
  companyId?: string | null | undefined;
};
export type SearchStatusMutation$variables = {
  input: LookAlikeSearchStartInput;
};
export type SearchStatusMutation$data = {
  readonly lookAlikeSearchStart: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type SearchStatusMutation = {
  response: SearchStatusMutation$data;
  variables: SearchStatusMutation$variables;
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
    "concreteType": "BrandWatchPayload",
    "kind": "LinkedField",
    "name": "lookAlikeSearchStart",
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
    "name": "SearchStatusMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "SearchStatusMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "68d4a5206c3750b63072b703eba28dc3",
    "id": null,
    "metadata": {},
    "name": "SearchStatusMutation",
    "operationKind": "mutation",
    "text": "mutation SearchStatusMutation(\n  $input: LookAlikeSearchStartInput!\n) {\n  lookAlikeSearchStart(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "6d28b09841924c71c9fa3c5e8f37328f";

export default node;
