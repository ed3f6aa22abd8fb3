/**
 * @generated SignedSource<<8e5ca4ec592ce958a0f7d3adc0edf429>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type AppDocumentInput = {
  id: string;
};
export type DocumentActionsDeleteMutation$variables = {
  input: AppDocumentInput;
};
export type DocumentActionsDeleteMutation$data = {
  readonly appDocumentDelete: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type DocumentActionsDeleteMutation = {
  response: DocumentActionsDeleteMutation$data;
  variables: DocumentActionsDeleteMutation$variables;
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
    "concreteType": "EmptyPayload",
    "kind": "LinkedField",
    "name": "appDocumentDelete",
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
    "name": "DocumentActionsDeleteMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "DocumentActionsDeleteMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "cfbbe403b5a5d0a9753401baa7d83d27",
    "id": null,
    "metadata": {},
    "name": "DocumentActionsDeleteMutation",
    "operationKind": "mutation",
    "text": "mutation DocumentActionsDeleteMutation(\n  $input: AppDocumentInput!\n) {\n  appDocumentDelete(input: $input) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b73e8a79cd43d5cdcf39ce9cdbc9e113";

export default node;
