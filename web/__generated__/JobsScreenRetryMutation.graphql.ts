/**
 * @generated SignedSource<<b770d9d537adb0a6aaeb4db01a5781ac>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import type { ConcreteRequest } from 'relay-runtime';
export type JobsScreenRetryMutation$variables = {
  ids: ReadonlyArray<string>;
};
export type JobsScreenRetryMutation$data = {
  readonly failedJobRetry: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type JobsScreenRetryMutation = {
  response: JobsScreenRetryMutation$data;
  variables: JobsScreenRetryMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "ids"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "fields": [
          {
            "kind": "Variable",
            "name": "ids",
            "variableName": "ids"
          }
        ],
        "kind": "ObjectValue",
        "name": "input"
      }
    ],
    "concreteType": "FailedJobRetryPayload",
    "kind": "LinkedField",
    "name": "failedJobRetry",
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
    "name": "JobsScreenRetryMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "JobsScreenRetryMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "77fa2f8426465ebdf72958333f6f0883",
    "id": null,
    "metadata": {},
    "name": "JobsScreenRetryMutation",
    "operationKind": "mutation",
    "text": "mutation JobsScreenRetryMutation(\n  $ids: [ID!]!\n) {\n  failedJobRetry(input: {ids: $ids}) {\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "d4ca0fc901397140c52b425780186764";

export default node;
