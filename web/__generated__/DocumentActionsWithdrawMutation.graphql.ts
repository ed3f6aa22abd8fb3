/**
 * @generated SignedSource<<54ac3b1f7837bd5fa13fdf4018f2924b>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AppDocumentInput = {
  id: string;
};
export type DocumentActionsWithdrawMutation$variables = {
  input: AppDocumentInput;
};
export type DocumentActionsWithdrawMutation$data = {
  readonly appDocumentWithdraw: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type DocumentActionsWithdrawMutation = {
  response: DocumentActionsWithdrawMutation$data;
  variables: DocumentActionsWithdrawMutation$variables;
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
    "concreteType": "AppDocumentPayload",
    "kind": "LinkedField",
    "name": "appDocumentWithdraw",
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
    "name": "DocumentActionsWithdrawMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DocumentActionsWithdrawMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "c3b41475138628526607aff1918345d6",
    "id": null,
    "metadata": {},
    "name": "DocumentActionsWithdrawMutation",
    "operationKind": "mutation",
    "text": "mutation DocumentActionsWithdrawMutation(\n  $input: AppDocumentInput!\n) {\n  appDocumentWithdraw(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d3028c21eaff7d0ac7ad4bdb840a2d74";

export default node;
